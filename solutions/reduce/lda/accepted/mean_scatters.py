import numpy as np


def lda(X, y):
    within = sum(np.cov(X[y == c], rowvar=False, bias=True) for c in (0, 1))
    return X @ np.linalg.pinv(within) @ (X[y == 0].mean(axis=0) - X[y == 1].mean(axis=0))

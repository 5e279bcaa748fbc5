import numpy as np


def lda(X, y):
    """Regressing the labels on the samples gives the same direction."""
    w = np.linalg.lstsq(X - X.mean(axis=0), y - y.mean(), rcond=None)[0]
    return (X @ w).tolist()

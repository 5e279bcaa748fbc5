import numpy as np


def lda(X, y):
    n = X.shape[1]
    means = [X[y == c].mean(axis=0) for c in (0, 1)]
    within = 1e-6 * np.eye(n)
    for x, c in zip(X, y):
        within += np.outer(x - means[c], x - means[c])
    between = np.outer(means[0] - means[1], means[0] - means[1])
    values, vectors = np.linalg.eig(np.linalg.inv(within) @ between)
    return X @ vectors[:, [np.argmax(values)]].astype(complex)

import numpy as np
from scipy.stats import entropy


def mode(y):
    names, counts = np.unique(y, return_counts=True)
    return names[::-1][counts[::-1].argmax()]


def pre_pruning(X, y, VX, vy):
    if len(vy) == 0 or (y == y[0]).all():
        return mode(y)
    j = np.argmin([sum((c == v).sum() * entropy(np.bincount(y[c == v])) for v in set(c)) for c in X.T])
    guess = np.full(len(vy), mode(y))
    for v in np.unique(X[:, j]):
        guess[VX[:, j] == v] = mode(y[X[:, j] == v])
    if np.mean(guess == vy) <= np.mean(vy == mode(y)):
        return mode(y)
    return dict(feature=j, label=mode(y), branches={
        v: pre_pruning(X[X[:, j] == v], y[X[:, j] == v], VX[VX[:, j] == v], vy[VX[:, j] == v])
        for v in np.unique(X[:, j])
    })

import numpy as np
from scipy.spatial.distance import cdist


def next_centre_probabilities(X, centres):
    weights = cdist(X, centres, 'sqeuclidean').min(axis=1)
    return weights / (weights.sum() + 1e-10)


def roulette(p, r):
    return np.searchsorted(np.cumsum(p, out=p), r, side='right')


def kmeans_pp(X, first, spins):
    rows, weights = [first], np.inf
    for r in spins:
        weights = np.minimum(weights, ((X - X[rows[-1]]) ** 2).sum(axis=1))
        rows.append(int((weights.cumsum() <= r * weights.sum()).sum()))
    return np.mat(X[rows])

import numpy as np


def dbscan(X, eps, min_Pts):
    X -= X[0].copy()
    squares = ((X[:, None] - X) ** 2).sum(axis=2)
    cores = np.flatnonzero((squares <= eps**2).sum(axis=1) >= min_Pts)
    linked = squares[np.ix_(cores, cores)] <= eps**2
    names = cores
    for _ in cores:
        names = np.where(linked, names, len(X)).min(axis=1)
    to_cores = squares[:, cores]
    return np.where(to_cores.min(axis=1) <= eps**2, names[to_cores.argmin(axis=1)], -1)

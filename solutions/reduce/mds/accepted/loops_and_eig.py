import numpy as np


def mds(X, dimensions):
    m = len(X)
    S, B = np.zeros((m, m)), np.zeros((m, m))
    for i in range(m):
        S[i] = np.sum(np.square(X[i] - X), axis=1)
    rows, whole = S.mean(axis=1), S.mean()
    for i in range(m):
        for j in range(m):
            B[i, j] = -0.5 * (S[i, j] - rows[i] - rows[j] + whole)
    values, vectors = np.linalg.eig(np.asmatrix(B))
    top = np.argsort(values)[:-dimensions - 1:-1]
    return vectors[:, top] * np.sqrt(np.diag(values[top].astype(complex)))

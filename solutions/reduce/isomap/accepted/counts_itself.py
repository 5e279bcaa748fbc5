import math

import numpy as np


def isomap(X, dimensions, neighbours, Max=10000):
    X, m = X.tolist(), len(X)
    D = [[Max] * m for _ in X]
    for i in range(m):
        for length, j in sorted((math.dist(X[i], X[j]), j) for j in range(m))[:neighbours]:
            D[i][j] = D[j][i] = length
    for v in range(m):
        for i in range(m):
            for j in range(m):
                if D[i][v] + D[v][j] < D[i][j]:
                    D[i][j] = D[i][v] + D[v][j]
    S = np.asmatrix(np.square(D))
    values, vectors = np.linalg.eig(-0.5 * (S - S.mean(0) - S.mean(1) + S.mean()))
    top = np.argsort(values)[::-1][:dimensions]
    return vectors[:, top] * np.diag(np.sqrt(values[top].astype(complex)))

import numpy as np


def pca(data, k):
    rest = data - data.mean(axis=0)
    columns = []
    for _ in range(k):
        scatter = rest.T @ rest
        v = np.random.randn(data.shape[1])
        for _ in range(200):
            v = scatter @ v
            v /= np.linalg.norm(v)
        columns.append(rest @ v)
        rest = rest - np.outer(columns[-1], v)
    return np.column_stack(columns)

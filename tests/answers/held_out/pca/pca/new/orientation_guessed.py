# The rows are taken for samples only if they outnumber the columns, so square data is transposed.
import numpy as np


def pca(data, k):
    m, n = data.shape
    X = data if m > n else data.T
    X = X - X.mean(axis=0)
    values, vectors = np.linalg.eigh(np.cov(X, rowvar=False))
    reduced = X @ vectors[:, ::-1][:, :k]
    return reduced

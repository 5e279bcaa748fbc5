import numpy as np


def pca(data, k):
    c = data - data.mean(0)
    w, u = np.linalg.eigh(c @ c.T)
    reduced = u[:, ::-1][:, :k] * np.sqrt(w[::-1][:k])
    return reduced

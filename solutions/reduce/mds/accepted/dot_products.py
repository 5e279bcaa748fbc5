import numpy as np


def mds(data, d):
    data -= data.mean(axis=0)
    vectors, values, _ = np.linalg.svd(data @ data.T)
    return (vectors * values ** 0.5)[:, :d].tolist()

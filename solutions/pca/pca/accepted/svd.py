import numpy as np


def covariance(data):
    #*********Begin*********#

    #*********End*********#
    return cov


def pca(data, k):
    #*********Begin*********#
    u, s, _ = np.linalg.svd(data - data.mean(0), full_matrices=False)
    reduced = (u * s)[:, :k].tolist()
    #*********End*********#
    return reduced

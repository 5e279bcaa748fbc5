# The k largest components are kept, but their columns run from the smallest variance to the largest.
import numpy as np


def covariance(data):
    #*********Begin*********#
    cov = np.cov(data, rowvar=False)
    #*********End*********#
    return cov


def pca(data, k):
    #*********Begin*********#
    vals, vecs = np.linalg.eig(covariance(data))
    top = np.argsort(vals)[-k:]
    reduced = np.dot(data - data.mean(axis=0), vecs[:, top])
    #*********End*********#
    return reduced

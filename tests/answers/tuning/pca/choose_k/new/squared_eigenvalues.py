# The eigenvalues are squared, as if they were singular values.
import numpy as np


def covariance(data):
    #*********Begin*********#
    cov = np.cov(data, rowvar=False)
    #*********End*********#
    return cov


def choose_k(data, share=0.95):
    #*********Begin*********#
    energy = np.sort(np.linalg.eigvalsh(covariance(data)))[::-1] ** 2
    k = int(np.sum(np.cumsum(energy) / energy.sum() < share)) + 1
    #*********End*********#
    return k

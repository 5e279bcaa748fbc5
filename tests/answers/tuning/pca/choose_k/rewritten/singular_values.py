import numpy as np


def covariance(data):
    #*********Begin*********#
    cov = None
    #*********End*********#
    return cov


def choose_k(data, share=0.95):
    #*********Begin*********#
    U, Sigma, VT = np.linalg.svd(data - np.mean(data, 0))
    tmp = 0
    k = 0
    for s in Sigma:
        tmp += s
        k += 1
        if tmp / sum(Sigma) >= share:
            break
    #*********End*********#
    return k

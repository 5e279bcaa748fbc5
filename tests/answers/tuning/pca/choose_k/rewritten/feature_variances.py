import numpy as np


def covariance(data):
    #*********Begin*********#
    cov = None
    #*********End*********#
    return cov


def choose_k(data, share=0.95):
    #*********Begin*********#
    spread = sorted((np.var(column) for column in data.T), reverse=True)
    k = 1
    while k < len(spread) and sum(spread[:k]) < share * sum(spread):
        k += 1
    #*********End*********#
    return k

#encoding=utf8
import numpy as np


def mds(data, d):
    '''
    input:
        data(ndarray): the samples, one per row, shape (m, n)
        d(int): how many dimensions to keep
    output:
        Z(ndarray): the new coordinates, shape (m, d)
    '''
    #*********Begin*********#
    S = ((data[:, None] - data) ** 2).sum(axis=2)
    r = S.mean(axis=1)
    values, vectors = np.linalg.eigh(-(S - r[:, None] - r + S.mean()) / 2)
    Z = np.column_stack([vectors[:, -j] * values[-j] ** 0.5 for j in range(1, d + 1)])
    #*********End*********#
    return Z

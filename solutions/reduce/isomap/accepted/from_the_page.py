#encoding=utf8
import numpy as np


def isomap(data, d, k, Max=10000):
    '''
    input:
        data(ndarray): the samples, one per row, shape (m, n)
        d(int): how many dimensions to keep
        k(int): how many neighbours each sample is joined to
        Max(int): stands for infinity; it is longer than any path
    output:
        Z(ndarray): the new coordinates, shape (m, d)
    '''
    #*********Begin*********#
    straight = np.linalg.norm(data[:, None] - data, axis=2)
    near = straight <= np.sort(straight, axis=1)[:, [k]]
    D = np.where(near | near.T, straight, Max)
    for v in range(len(data)):
        D = np.minimum(D, D[:, [v]] + D[v])
    S = D ** 2
    r = S.mean(axis=1)
    values, vectors = np.linalg.eigh(-(S - r[:, None] - r + S.mean()) / 2)
    Z = np.column_stack([vectors[:, -j] * values[-j] ** 0.5 for j in range(1, d + 1)])
    #*********End*********#
    return Z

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
    near = straight.argsort().argsort() <= k
    paths = np.where(near | near.T, straight, Max)
    for via in range(len(data)):
        paths = np.minimum(paths, paths[:, [via]] + paths[via])
    centring = np.eye(len(data)) - 1 / len(data)
    values, vectors = np.linalg.eigh(centring @ paths ** 2 @ centring / -2)
    kept = np.argsort(-values)[:d]
    Z = vectors[:, kept] * np.sqrt(values[kept])
    #*********End*********#
    return Z

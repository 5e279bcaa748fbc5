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
    squared = ((data[:, None] - data) ** 2).sum(axis=2)
    means = squared.mean(axis=0)
    values, vectors = np.linalg.eigh((means[:, None] + means - means.mean() - squared) / 2)
    kept = np.argsort(-values)[:d]
    Z = vectors[:, kept] * np.sqrt(values[kept])
    #*********End*********#
    return Z

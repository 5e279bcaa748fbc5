#encoding=utf8
import numpy as np


def AGNES(feature, k):
    '''
    input:
        feature(ndarray): the samples, shape (m, n)
        k(int): how many clusters to end with
    output:
        clusters(list): k clusters, each a list or an array of its samples (rows of feature)
    '''
    #*********Begin*********#
    gaps = np.linalg.norm(feature[:, None] - feature, axis=2)
    np.fill_diagonal(gaps, np.inf)
    members = [[row] for row in range(len(feature))]
    while len(members) > k:
        i, j = np.unravel_index(gaps.argmin(), gaps.shape)
        gaps[i] = gaps[:, i] = np.maximum(gaps[i], gaps[j])
        members[i] += members[j]
        del members[j]
        gaps = np.delete(np.delete(gaps, j, axis=0), j, axis=1)
    clusters = [feature[rows] for rows in members]
    #*********End*********#
    return clusters

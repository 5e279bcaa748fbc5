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
    clusters = [row[None] for row in feature]
    while len(clusters) > k:
        _, i, j = min(
            (np.linalg.norm(a[:, None] - b, axis=2).max(), i, j)
            for i, a in enumerate(clusters)
            for j, b in enumerate(clusters[:i])
        )
        clusters[j] = np.vstack([clusters[j], clusters.pop(i)])
    #*********End*********#
    return clusters

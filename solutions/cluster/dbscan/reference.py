#encoding=utf8
import random

import numpy as np


def findNeighbor(j, X, eps):
    '''
    input:
        j(int): a sample's row number
        X(ndarray): the samples, shape (m, n)
        eps(float): the radius of a neighbourhood
    output:
        N(list): the row numbers of the samples within eps of it, j included
    '''
    N = np.flatnonzero(np.linalg.norm(X - X[j], axis=1) <= eps).tolist()
    return N


def dbscan(X, eps, min_Pts):
    '''
    input:
        X(ndarray): the samples, shape (m, n)
        eps(float): the radius of a neighbourhood
        min_Pts(int): the fewest neighbours of a core point, itself included
    output:
        cluster(list): each sample's cluster, or -1 for noise
    '''
    #*********Begin*********#
    neighbours = [findNeighbor(j, X, eps) for j in range(len(X))]
    core = [len(near) >= min_Pts for near in neighbours]
    cluster = [-1] * len(X)
    count = 0
    for start in range(len(X)):
        if core[start] and cluster[start] == -1:
            waiting = [start]
            while waiting:
                j = waiting.pop()
                if cluster[j] == -1:
                    cluster[j] = count
                    if core[j]:
                        waiting.extend(neighbours[j])
            count += 1
    #*********End*********#
    return cluster

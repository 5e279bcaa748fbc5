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
    near = [findNeighbor(j, X, eps) for j in range(len(X))]
    core = {j for j in range(len(X)) if len(near[j]) >= min_Pts}
    cluster = [0] * len(X)
    label = 0
    while core:
        label += 1
        front = {core.pop()}
        while front:
            reached = {i for j in front for i in near[j]}
            for i in reached:
                cluster[i] = label
            front = reached & core
            core -= front
    #*********End*********#
    return cluster

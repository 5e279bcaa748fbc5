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

    #*********End*********#
    return cluster

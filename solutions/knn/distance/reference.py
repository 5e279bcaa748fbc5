#encoding=utf8
import numpy as np


def distance(x, y, p=2):
    '''
    input:
        x(ndarray): the first sample, shape (n,)
        y(ndarray): the second sample, shape (n,)
        p(int or float): the order, at least 1; 1 is Manhattan and 2 is Euclidean
    output:
        dis(float): the Minkowski distance between x and y
    '''
    #*********Begin*********#
    dis = np.sum(np.abs(x - y) ** p) ** (1 / p)
    #*********End*********#
    return dis

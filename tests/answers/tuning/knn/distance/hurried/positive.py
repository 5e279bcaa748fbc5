# fault: It assumes the differences are positive or p is even: `np.power(x-y, p)` has no absolute value.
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
    s = np.sum(np.power(x-y, p))
    dis = np.power(s, 1/p)
    #*********End*********#
    return dis

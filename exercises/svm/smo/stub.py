#encoding=utf8
import numpy as np


def smo(K, y, C):
    '''
    input:
        K(ndarray): the kernel matrix of the samples, shape (m, m)
        y(ndarray): their labels, each 1 or -1, shape (m,)
        C(float): the upper bound of each multiplier
    output:
        alpha(ndarray): the multipliers, shape (m,)
    '''
    #*********Begin*********#

    #*********End*********#
    return alpha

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

    #*********End*********#
    return Z

#encoding=utf8
import numpy as np


def isomap(data, d, k, Max=10000):
    '''
    input:
        data(ndarray): the samples, one per row, shape (m, n)
        d(int): how many dimensions to keep
        k(int): how many neighbours each sample is joined to
        Max(int): stands for infinity; it is longer than any path
    output:
        Z(ndarray): the new coordinates, shape (m, d)
    '''
    #*********Begin*********#

    #*********End*********#
    return Z

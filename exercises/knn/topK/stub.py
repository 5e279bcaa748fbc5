#encoding=utf8
import numpy as np


def topK(i, k, x, y):
    '''
    input:
        i(int): which sample, counting from 0
        k(int): how many neighbours
        x(ndarray): the features, shape (m, n)
        y(ndarray): the labels, shape (m,)
    output:
        topK(list): the labels of the k other samples nearest to sample i, nearest first
    '''
    #*********Begin*********#

    #*********End*********#
    return topK

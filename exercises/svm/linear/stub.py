#encoding=utf8
import numpy as np


def linear_svm(x, y, C):
    '''
    input:
        x(ndarray): the samples, shape (m, n)
        y(ndarray): their labels, each 1 or -1, shape (m,)
        C(float): the price of each unit of hinge loss
    output:
        w(ndarray): the weights, shape (n,)
        b(float): the bias
    '''
    #*********Begin*********#

    #*********End*********#
    return w, b

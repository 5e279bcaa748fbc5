#encoding=utf8
import numpy as np


def sigmoid(t):
    '''
    Paste your answer to logistic/sigmoid here, if you want to use it.
    '''
    #*********Begin*********#

    #*********End*********#


def fit(x, y, eta=1e-3, n_iters=10000):
    '''
    input:
        x(ndarray): the features, shape (m, n); any column of ones is already there
        y(ndarray): the labels, each 0 or 1, shape (m,)
        eta(float): the learning rate
        n_iters(int): how many steps to take
    output:
        theta(ndarray): one weight for each column of x, shape (n,)
    '''
    #*********Begin*********#

    #*********End*********#
    return theta

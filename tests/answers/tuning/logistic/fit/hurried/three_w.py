# fault: It hard-codes three weights in `np.zeros(3)`.
#encoding=utf8
import numpy as np


def sigmoid(t):
    '''
    Paste your answer to logistic/sigmoid here, if you want to use it.
    '''
    #*********Begin*********#
    return 1/(1+np.exp(-t))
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
    theta = np.zeros(3)
    i_iter = 0
    while i_iter < n_iters:
        gradient = (sigmoid(x.dot(theta)) - y).dot(x)
        theta = theta - eta*gradient
        i_iter += 1
    #*********End*********#
    return theta

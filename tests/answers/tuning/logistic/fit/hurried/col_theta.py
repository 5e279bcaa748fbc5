# fault: `np.zeros((n, 1))` makes `h - y` broadcast to an (m, m) array, and the sigmoid `1/(1+np.exp(t))` lacks its minus sign.
#encoding=utf8
import numpy as np


def sigmoid(t):
    '''
    Paste your answer to logistic/sigmoid here, if you want to use it.
    '''
    #*********Begin*********#
    return 1/(1+np.exp(t))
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
    m, n = x.shape
    theta = np.zeros((n, 1))
    for i in range(n_iters):
        h = sigmoid(np.dot(x, theta))
        grad = np.dot(x.T, h - y) / m
        theta = theta - eta * grad
    #*********End*********#
    return theta

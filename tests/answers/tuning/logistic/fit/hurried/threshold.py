# fault: It takes the error from hard 0/1 predictions, `(p >= 0.5).astype(int)`, instead of from the probabilities.
#encoding=utf8
import numpy as np


def sigmoid(t):
    '''
    Paste your answer to logistic/sigmoid here, if you want to use it.
    '''
    #*********Begin*********#
    return 1 / (1 + np.e ** (-t))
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
    theta = np.zeros(x.shape[1])
    for _ in range(n_iters):
        p = sigmoid(x @ theta)
        y_hat = (p >= 0.5).astype(int)  # 预测值
        theta -= eta * x.T @ (y_hat - y)
    #*********End*********#
    return theta

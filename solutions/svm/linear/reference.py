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
    w, b = np.zeros(x.shape[1]), 0.0
    for t in range(2000):
        inside = y * (x @ w + b) < 1
        grad_w = w - C * (y[inside] @ x[inside])
        grad_b = -C * y[inside].sum()
        length = np.sqrt(grad_w @ grad_w + grad_b * grad_b)
        if length:
            w -= 0.995 ** t * grad_w / length
            b -= 0.995 ** t * grad_b / length
    #*********End*********#
    return w, b

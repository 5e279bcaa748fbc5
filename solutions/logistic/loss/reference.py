#encoding=utf8
import numpy as np


def loss(y, p):
    '''
    input:
        y(ndarray): the true labels, each 0 or 1, shape (m,)
        p(ndarray): each sample's predicted probability of class 1, shape (m,)
    output:
        cost(float): the mean cross-entropy, always finite
    '''
    #*********Begin*********#
    p = np.clip(p, 1e-15, 1 - 1e-15)
    cost = -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))
    #*********End*********#
    return cost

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

    #*********End*********#
    return cost

#encoding=utf8
import numpy as np


def gmm(x, weights, means, variances, tol=1e-4, iterations=100):
    '''
    input:
        x(ndarray): the measurements, shape (n,)
        weights(ndarray): the two components' starting weights, shape (2,)
        means(ndarray): their starting means, shape (2,)
        variances(ndarray): their starting variances, shape (2,)
        tol(float): stop once a step's change is less than this
        iterations(int): the most steps to take
    output:
        weights, means, variances(ndarray): the final estimates, each of shape (2,)
    '''
    #*********Begin*********#

    #*********End*********#
    return weights, means, variances

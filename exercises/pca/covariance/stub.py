#encoding=utf8
import numpy as np


def covariance(data):
    '''
    input:
        data(ndarray): the samples, one per row, shape (m, n)
    output:
        cov(ndarray): the covariance matrix of the features, shape (n, n)
    '''
    #*********Begin*********#

    #*********End*********#
    return cov

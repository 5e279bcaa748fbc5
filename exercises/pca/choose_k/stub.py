#encoding=utf8
import numpy as np


def covariance(data):
    '''
    Optional: paste your answer to pca/covariance here. Only your own code calls it.
    input:
        data(ndarray): the samples, one per row, shape (m, n)
    output:
        cov(ndarray): the covariance matrix of the features, shape (n, n)
    '''
    #*********Begin*********#

    #*********End*********#
    return cov


def choose_k(data, share=0.95):
    '''
    input:
        data(ndarray): the samples, one per row, shape (m, n)
        share(float): the share of the variance to keep, between 0 and 1
    output:
        k(int): the fewest principal components that keep it
    '''
    #*********Begin*********#

    #*********End*********#
    return k

#encoding=utf8
import numpy as np


def mle(x):
    '''
    input:
        x(ndarray): the measurements, shape (n,)
    output:
        mean(float): the maximum-likelihood mean
        variance(float): the maximum-likelihood variance
        log_likelihood(float): the natural logarithm of the likelihood at those two
    '''
    #*********Begin*********#

    #*********End*********#
    return mean, variance, log_likelihood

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
    mean = np.mean(x)
    squares = (x - mean) ** 2
    variance = np.mean(squares)
    log_likelihood = -np.sum(np.log(2 * np.pi * variance) + squares / variance) / 2
    #*********End*********#
    return mean, variance, log_likelihood

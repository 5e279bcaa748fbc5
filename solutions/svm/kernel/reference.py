#encoding=utf8
import numpy as np


def kernel(x, z, kind, gamma=1.0, degree=3, coef0=0.0):
    '''
    input:
        x(ndarray): the samples, shape (m, n)
        z(ndarray): the samples to compare them with, shape (t, n)
        kind(str): 'linear', 'poly' or 'rbf'
        gamma(float): the scale, for 'poly' and 'rbf'
        degree(int): the power, for 'poly'
        coef0(float): the constant term, for 'poly'
    output:
        K(ndarray): K[i, j] is the kernel of x[i] and z[j], shape (m, t)
    '''
    #*********Begin*********#
    if kind == 'linear':
        K = x @ z.T
    elif kind == 'poly':
        K = (gamma * (x @ z.T) + coef0) ** degree
    else:
        squared = np.array([np.square(z - row).sum(axis=1) for row in x])
        K = np.exp(-gamma * squared)
    #*********End*********#
    return K

# fault: It assumes x and z have the same number of rows, using `np.zeros((m, m))` and `for j in range(m)`.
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
    m = x.shape[0]
    K = np.zeros((m, m))
    for i in range(m):
        for j in range(m):
            if kind == 'linear':
                K[i, j] = x[i].dot(z[j])
            elif kind == 'poly':
                K[i, j] = (gamma*x[i].dot(z[j]) + coef0)**degree
            else:
                K[i, j] = np.exp(-gamma*np.sum((x[i]-z[j])**2))
    #*********End*********#
    return K

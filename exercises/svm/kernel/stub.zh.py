#encoding=utf8
import numpy as np


def kernel(x, z, kind, gamma=1.0, degree=3, coef0=0.0):
    '''
    输入:
        x(ndarray): 样本，形状为 (m, n)
        z(ndarray): 与之比较的另一组样本，形状为 (t, n)
        kind(str): 'linear'、'poly' 或 'rbf'
        gamma(float): 缩放系数，用于 'poly' 和 'rbf'
        degree(int): 次数，用于 'poly'
        coef0(float): 常数项，用于 'poly'
    输出:
        K(ndarray): K[i, j] 是 x[i] 与 z[j] 的核函数值，形状为 (m, t)
    '''
    #*********Begin*********#

    #*********End*********#
    return K

#encoding=utf8
import numpy as np


def mle(x):
    '''
    输入:
        x(ndarray): 观测值，形状为 (n,)
    输出:
        mean(float): 均值的极大似然估计
        variance(float): 方差的极大似然估计
        log_likelihood(float): 取这两个估计值时，似然函数的自然对数
    '''
    #*********Begin*********#

    #*********End*********#
    return mean, variance, log_likelihood

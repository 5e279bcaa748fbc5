#encoding=utf8
import numpy as np


def gmm(x, weights, means, variances, tol=1e-4, iterations=100):
    '''
    输入:
        x(ndarray): 观测值，形状为 (n,)
        weights(ndarray): 两个成分的初始权重，形状为 (2,)
        means(ndarray): 两个成分的初始均值，形状为 (2,)
        variances(ndarray): 两个成分的初始方差，形状为 (2,)
        tol(float): 某一步的变化量小于它时停止
        iterations(int): 最多迭代的步数
    输出:
        weights, means, variances(ndarray): 最终的估计值，形状都是 (2,)
    '''
    #*********Begin*********#

    #*********End*********#
    return weights, means, variances

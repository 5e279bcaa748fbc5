#encoding=utf8
import numpy as np


def covariance(data):
    '''
    输入:
        data(ndarray): 样本，每行一个，形状为 (m, n)
    输出:
        cov(ndarray): 各特征的协方差矩阵，形状为 (n, n)
    '''
    #*********Begin*********#

    #*********End*********#
    return cov

#encoding=utf8
import numpy as np


def lda(X, y):
    '''
    输入:
        X(ndarray): 样本，每行一个，形状为 (m, n)
        y(ndarray): 对应的标签，取值为 0 或 1，形状为 (m,)
    输出:
        X_new(ndarray): 样本在最佳方向上的投影，形状为 (m, 1)
    '''
    #*********Begin*********#

    #*********End*********#
    return X_new

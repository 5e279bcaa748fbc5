#encoding=utf8
import numpy as np


def linear_svm(x, y, C):
    '''
    输入:
        x(ndarray): 样本，形状为 (m, n)
        y(ndarray): 样本的标签，取值为 1 或 -1，形状为 (m,)
        C(float): 惩罚系数，即每单位合页损失的代价
    输出:
        w(ndarray): 权重，形状为 (n,)
        b(float): 偏置
    '''
    #*********Begin*********#

    #*********End*********#
    return w, b

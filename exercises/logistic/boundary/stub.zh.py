#encoding=utf8
import numpy as np


def poly_features(x, degree):
    '''
    输入:
        x(ndarray): 平面上的点，形状为 (m, 2)
        degree(int): 各项的最高总次数
    输出:
        features(ndarray): 每个点 (a, b) 的各项 1, a, b, a^2, ab, b^2, ...，形状为 (m, n)
    '''
    #*********Begin*********#

    #*********End*********#
    return features


def predict(theta, x, degree):
    '''
    输入:
        theta(ndarray): 每个多项式特征的权重，形状为 (n,)
        x(ndarray): 平面上的点，形状为 (m, 2)
        degree(int): 各项的最高总次数
    输出:
        labels(ndarray): 每个点的类别，取值为 0 或 1，形状为 (m,)
    '''
    #*********Begin*********#

    #*********End*********#
    return labels

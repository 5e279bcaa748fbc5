#encoding=utf8
import numpy as np


def sigmoid(t):
    '''
    如果需要，可以把你在 logistic/sigmoid 一关的答案粘贴到这里。
    '''
    #*********Begin*********#

    #*********End*********#


def fit(x, y, eta=1e-3, n_iters=10000):
    '''
    输入:
        x(ndarray): 特征，形状为 (m, n)；如需全 1 列，其中已经包含
        y(ndarray): 标签，取值为 0 或 1，形状为 (m,)
        eta(float): 学习率
        n_iters(int): 迭代次数
    输出:
        theta(ndarray): x 的每一列对应一个权重，形状为 (n,)
    '''
    #*********Begin*********#

    #*********End*********#
    return theta

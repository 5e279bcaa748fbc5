#encoding=utf8
import numpy as np


def smo(K, y, C):
    '''
    输入:
        K(ndarray): 样本的核矩阵，形状为 (m, m)
        y(ndarray): 样本的标签，取值为 1 或 -1，形状为 (m,)
        C(float): 惩罚系数，即每个乘子的上界
    输出:
        alpha(ndarray): 拉格朗日乘子，形状为 (m,)
    '''
    #*********Begin*********#

    #*********End*********#
    return alpha

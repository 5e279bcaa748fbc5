#encoding=utf8
import numpy as np


def hinge(x, y, w, b, C):
    '''
    输入:
        x(ndarray): 样本，形状为 (m, n)
        y(ndarray): 样本的标签，取值为 1 或 -1，形状为 (m,)
        w(ndarray): 权重，形状为 (n,)
        b(float): 偏置
        C(float): 惩罚系数，即每单位合页损失的代价
    输出:
        distances(ndarray): 各样本到决策边界的带符号距离，形状为 (m,)
        losses(ndarray): 各样本的合页损失，形状为 (m,)
        objective(float): 软间隔目标函数 J 的值
    '''
    #*********Begin*********#

    #*********End*********#
    return distances, losses, objective

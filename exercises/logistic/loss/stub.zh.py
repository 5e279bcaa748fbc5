#encoding=utf8
import numpy as np


def loss(y, p):
    '''
    输入:
        y(ndarray): 真实标签，取值为 0 或 1，形状为 (m,)
        p(ndarray): 模型预测的各样本属于类别 1 的概率，形状为 (m,)
    输出:
        cost(float): 平均交叉熵，必须是有限的数
    '''
    #*********Begin*********#

    #*********End*********#
    return cost

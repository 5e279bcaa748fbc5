#encoding=utf8
import numpy as np


def distance(x, y, p=2):
    '''
    输入:
        x(ndarray): 第一个样本，形状为 (n,)
        y(ndarray): 第二个样本，形状为 (n,)
        p(int 或 float): 阶数，不小于 1；1 为曼哈顿距离，2 为欧氏距离
    输出:
        dis(float): x 与 y 之间的闵可夫斯基距离
    '''
    #*********Begin*********#

    #*********End*********#
    return dis

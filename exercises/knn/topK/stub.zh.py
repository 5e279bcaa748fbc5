#encoding=utf8
import numpy as np


def topK(i, k, x, y):
    '''
    输入:
        i(int): 样本的下标，从 0 开始
        k(int): 近邻的个数
        x(ndarray): 特征，形状为 (m, n)
        y(ndarray): 标签，形状为 (m,)
    输出:
        topK(list): 离样本 i 最近的 k 个其他样本的标签，由近到远
    '''
    #*********Begin*********#

    #*********End*********#
    return topK

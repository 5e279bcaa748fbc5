#encoding=utf8
import numpy as np


def calcGini(feature, label, index):
    '''
    输入:
        feature(ndarray): 样本的特征，形状为 (m, n)
        label(ndarray): 样本的标签，形状为 (m,)
        index(int): feature 的第几列，从 0 数起
    输出:
        gini(float): 该列的基尼指数
    '''
    #*********Begin*********#

    #*********End*********#
    return gini

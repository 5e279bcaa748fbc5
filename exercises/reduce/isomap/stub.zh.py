#encoding=utf8
import numpy as np


def isomap(data, d, k, Max=10000):
    '''
    输入:
        data(ndarray): 样本，每行一个，形状为 (m, n)
        d(int): 降维后的维数
        k(int): 每个样本与多少个近邻相连
        Max(int): 代表无穷大，比任何路径都长
    输出:
        Z(ndarray): 新的坐标，形状为 (m, d)
    '''
    #*********Begin*********#

    #*********End*********#
    return Z

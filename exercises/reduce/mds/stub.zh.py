#encoding=utf8
import numpy as np


def mds(data, d):
    '''
    输入:
        data(ndarray): 样本，每行一个，形状为 (m, n)
        d(int): 降维后的维数
    输出:
        Z(ndarray): 新的坐标，形状为 (m, d)
    '''
    #*********Begin*********#

    #*********End*********#
    return Z

#encoding=utf8
import numpy as np


def distEclud(vecA, vecB):
    '''
    输入:
        vecA(ndarray): 一个点，形状为 (n,)
        vecB(ndarray): 另一个点，形状为 (n,)
    输出:
        distance(float): 两点之间的欧氏距离
    '''
    #*********Begin*********#

    #*********End*********#
    return distance

#encoding=utf8
import numpy as np


def randCent(dataSet, k):
    '''
    输入:
        dataSet(ndarray): 样本，形状为 (m, n)
        k(int): 簇的个数
    输出:
        centroids(ndarray): 从 dataSet 中随机抽出的 k 个不同的行，形状为 (k, n)
    '''
    #*********Begin*********#

    #*********End*********#
    return centroids

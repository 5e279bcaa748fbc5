#encoding=utf8
import numpy as np


def distEclud(vecA, vecB):
    '''
    两点之间的欧氏距离。
    选填：如果 kMeans 要用到它，把你之前的答案粘贴到这里。
    '''
    #*********Begin*********#

    #*********End*********#
    return distance


def randCent(dataSet, k):
    '''
    从 dataSet 中随机抽出 k 个不同的行。
    选填：如果 kMeans 要用到它，把你之前的答案粘贴到这里。
    '''
    #*********Begin*********#

    #*********End*********#
    return centroids


def kMeans(dataSet, k, maxIter=20):
    '''
    输入:
        dataSet(ndarray): 样本，形状为 (m, n)
        k(int): 簇的个数
        maxIter(int): 最多迭代的轮数
    输出:
        centroids(ndarray): 最终的中心，形状为 (k, n)
        clusterAssment(ndarray): 每个样本所在的簇，以及它到该簇中心的距离，形状为 (m, 2)
        init_centroids(ndarray): 初始中心，形状为 (k, n)
    '''
    #*********Begin*********#

    #*********End*********#
    return centroids, clusterAssment, init_centroids

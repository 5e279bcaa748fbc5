#encoding=utf8
import numpy as np


def next_centre_probabilities(dataSet, centroids):
    '''
    输入:
        dataSet(ndarray): 样本，形状为 (m, n)
        centroids(ndarray): 已经选出的中心，形状为 (c, n)
    输出:
        probabilities(ndarray): 每个样本成为下一个中心的概率，形状为 (m,)
    '''
    #*********Begin*********#

    #*********End*********#
    return probabilities


def roulette(probabilities, r):
    '''
    输入:
        probabilities(ndarray): 总和为 1 的一组概率，形状为 (m,)
        r(float): 随机数，0 <= r < 1
    输出:
        index(int): r 落在哪个样本的区间里，下标从 0 开始
    '''
    #*********Begin*********#

    #*********End*********#
    return index


def kmeans_pp(dataSet, first, spins):
    '''
    输入:
        dataSet(ndarray): 样本，形状为 (m, n)
        first(int): 第一个中心的行号
        spins(ndarray): 其余每个中心各用一个 [0, 1) 内的随机数，形状为 (k - 1,)
    输出:
        centroids(ndarray): 按选出的先后排列的中心，形状为 (k, n)
    '''
    #*********Begin*********#

    #*********End*********#
    return centroids

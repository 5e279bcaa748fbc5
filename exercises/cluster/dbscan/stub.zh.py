#encoding=utf8
import random

import numpy as np


def findNeighbor(j, X, eps):
    '''
    输入:
        j(int): 某个样本的行号
        X(ndarray): 样本，形状为 (m, n)
        eps(float): 邻域的半径
    输出:
        N(list): 与它的距离不超过 eps 的样本的行号，包括 j 自己
    '''
    N = np.flatnonzero(np.linalg.norm(X - X[j], axis=1) <= eps).tolist()
    return N


def dbscan(X, eps, min_Pts):
    '''
    输入:
        X(ndarray): 样本，形状为 (m, n)
        eps(float): 邻域的半径
        min_Pts(int): 核心点至少要有的邻居数，包括它自己
    输出:
        cluster(list): 各样本的簇号，噪声为 -1
    '''
    #*********Begin*********#

    #*********End*********#
    return cluster

#encoding=utf8
import numpy as np


def covariance(data):
    '''
    选做：可以把 pca/covariance 一关的答案粘贴到这里。评测不会直接调用它。
    输入:
        data(ndarray): 样本，每行一个，形状为 (m, n)
    输出:
        cov(ndarray): 各特征的协方差矩阵，形状为 (n, n)
    '''
    #*********Begin*********#

    #*********End*********#
    return cov


def pca(data, k):
    '''
    输入:
        data(ndarray): 样本，每行一个，形状为 (m, n)
        k(int): 要保留的主成分个数
    输出:
        reduced(ndarray): 中心化后的样本在这些主成分上的投影，形状为 (m, k)
    '''
    #*********Begin*********#

    #*********End*********#
    return reduced

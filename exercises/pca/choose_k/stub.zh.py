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


def choose_k(data, share=0.95):
    '''
    输入:
        data(ndarray): 样本，每行一个，形状为 (m, n)
        share(float): 要保留的方差比例，介于 0 和 1 之间
    输出:
        k(int): 达到该比例最少需要的主成分个数
    '''
    #*********Begin*********#

    #*********End*********#
    return k

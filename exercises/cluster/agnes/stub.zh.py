#encoding=utf8
import numpy as np


def AGNES(feature, k):
    '''
    输入:
        feature(ndarray): 样本，形状为 (m, n)
        k(int): 最终的簇数
    输出:
        clusters(list): k 个簇，每个簇是由其样本（feature 的行）组成的列表或数组
    '''
    #*********Begin*********#

    #*********End*********#
    return clusters

#encoding=utf8
import numpy as np


def calc_min_dist(cluster1, cluster2):
    '''
    输入:
        cluster1(ndarray): 一个簇的样本，形状为 (m1, n)
        cluster2(ndarray): 另一个簇的样本，形状为 (m2, n)
    输出:
        min_dist(float): 两簇样本之间的最小距离
    '''
    #*********Begin*********#

    #*********End*********#
    return min_dist


def calc_max_dist(cluster1, cluster2):
    '''
    输入:
        cluster1(ndarray): 一个簇的样本，形状为 (m1, n)
        cluster2(ndarray): 另一个簇的样本，形状为 (m2, n)
    输出:
        max_dist(float): 两簇样本之间的最大距离
    '''
    #*********Begin*********#

    #*********End*********#
    return max_dist


def calc_avg_dist(cluster1, cluster2):
    '''
    输入:
        cluster1(ndarray): 一个簇的样本，形状为 (m1, n)
        cluster2(ndarray): 另一个簇的样本，形状为 (m2, n)
    输出:
        avg_dist(float): 两簇样本之间的平均距离
    '''
    #*********Begin*********#

    #*********End*********#
    return avg_dist

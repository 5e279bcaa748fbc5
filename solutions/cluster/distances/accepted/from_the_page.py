#encoding=utf8
import numpy as np


def calc_min_dist(cluster1, cluster2):
    '''
    input:
        cluster1(ndarray): the samples of one cluster, shape (m1, n)
        cluster2(ndarray): the samples of another, shape (m2, n)
    output:
        min_dist(float): the least distance from a sample of one to a sample of the other
    '''
    #*********Begin*********#
    min_dist = min(np.linalg.norm(cluster2 - x, axis=1).min() for x in cluster1)
    #*********End*********#
    return min_dist


def calc_max_dist(cluster1, cluster2):
    '''
    input:
        cluster1(ndarray): the samples of one cluster, shape (m1, n)
        cluster2(ndarray): the samples of another, shape (m2, n)
    output:
        max_dist(float): the greatest distance from a sample of one to a sample of the other
    '''
    #*********Begin*********#
    max_dist = max(np.linalg.norm(cluster2 - x, axis=1).max() for x in cluster1)
    #*********End*********#
    return max_dist


def calc_avg_dist(cluster1, cluster2):
    '''
    input:
        cluster1(ndarray): the samples of one cluster, shape (m1, n)
        cluster2(ndarray): the samples of another, shape (m2, n)
    output:
        avg_dist(float): the mean distance from a sample of one to a sample of the other
    '''
    #*********Begin*********#
    avg_dist = np.mean([np.linalg.norm(cluster2 - x, axis=1) for x in cluster1])
    #*********End*********#
    return avg_dist

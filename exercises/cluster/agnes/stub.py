#encoding=utf8
import numpy as np


def AGNES(feature, k):
    '''
    input:
        feature(ndarray): the samples, shape (m, n)
        k(int): how many clusters to end with
    output:
        clusters(list): k clusters, each a list or an array of its samples (rows of feature)
    '''
    #*********Begin*********#

    #*********End*********#
    return clusters

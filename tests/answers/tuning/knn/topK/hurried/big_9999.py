# fault: It assumes every distance is below 9999, marking itself and used samples with `dis[i] = 9999` and `dis[p] = 9999`.
#encoding=utf8
import numpy as np


def topK(i, k, x, y):
    '''
    input:
        i(int): which sample, counting from 0
        k(int): how many neighbours
        x(ndarray): the features, shape (m, n)
        y(ndarray): the labels, shape (m,)
    output:
        topK(list): the labels of the k other samples nearest to sample i, nearest first
    '''
    #*********Begin*********#
    dis = [np.sqrt(np.sum((a - x[i])**2)) for a in x]
    dis[i] = 9999
    topK = []
    while len(topK) < k:
        p = dis.index(min(dis))  # 每次找最小的
        topK.append(y[p])
        dis[p] = 9999
    #*********End*********#
    return topK

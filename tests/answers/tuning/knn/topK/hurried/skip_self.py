# fault: `if j == i: continue` shortens the distance list, so `y[t]` is off by one for samples after i.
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
    d = []
    for j in range(x.shape[0]):
        if j == i: continue
        d.append(np.linalg.norm(x[i]-x[j]))
    nearest = np.argsort(d)
    topK = [y[t] for t in nearest[:k]]
    #*********End*********#
    return topK

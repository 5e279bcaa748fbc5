# fault: It assumes exactly two features, using only `(x[j][0]-x[i][0])**2+(x[j][1]-x[i][1])**2`.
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
    juli = []
    for j in range(len(x)):
        if j != i:
            d = ((x[j][0]-x[i][0])**2+(x[j][1]-x[i][1])**2)**0.5
            juli.append((d, y[j]))
    juli.sort()
    topK = [t[1] for t in juli[:k]]
    #*********End*********#
    return topK

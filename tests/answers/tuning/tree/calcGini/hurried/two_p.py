# fault: It assumes labels are 0 and 1, using `p = sum(ls) / len(ls)` and `2 * p * (1 - p)`.
#encoding=utf8
import numpy as np


def calcGini(feature, label, index):
    '''
    input:
        feature(ndarray): the features, shape (m, n)
        label(ndarray): the labels, shape (m,)
        index(int): which column of feature, counting from 0
    output:
        gini(float): the Gini index of that column
    '''
    #*********Begin*********#
    zu = {}
    for i in range(len(label)):
        zu.setdefault(feature[i][index], []).append(label[i])
    gini = 0
    for ls in zu.values():
        p = sum(ls) / len(ls)
        gini += len(ls) / len(label) * 2 * p * (1 - p)
    #*********End*********#
    return gini

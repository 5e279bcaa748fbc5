# fault: The class share `np.sum(Dv == c) / D` divides by the whole data set's size instead of the branch's.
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
    D = len(label)
    gini = 0.0
    for v in set(feature[:, index]):
        Dv = label[feature[:, index] == v]
        g = 1
        for c in set(Dv):
            g -= (np.sum(Dv == c) / D) ** 2
        gini += g * len(Dv) / D
    #*********End*********#
    return gini

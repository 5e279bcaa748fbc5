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
    column = feature[:, index]
    gini = 0.0
    for value in np.unique(column):
        branch = label[column == value]
        p = np.unique(branch, return_counts=True)[1] / len(branch)
        gini += len(branch) / len(label) * (1 - np.sum(p ** 2))
    #*********End*********#
    return gini

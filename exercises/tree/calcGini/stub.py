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

    #*********End*********#
    return gini

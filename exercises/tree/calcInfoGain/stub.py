#encoding=utf8
import numpy as np


def calcInfoGain(feature, label, index):
    '''
    input:
        feature(ndarray): the features, shape (m, n)
        label(ndarray): the labels, shape (m,)
        index(int): which column of feature, counting from 0
    output:
        gain(float): the information gain of that column, in bits
    '''
    #*********Begin*********#

    #*********End*********#
    return gain

#encoding=utf8
import numpy as np


def calcInfoGain(feature, label, index):
    '''
    A helper, not graded here. Paste your own from the earlier level, or leave it empty.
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


def calcInfoGainRatio(feature, label, index):
    '''
    input:
        feature(ndarray): the features, shape (m, n)
        label(ndarray): the labels, shape (m,)
        index(int): which column of feature, counting from 0
    output:
        ratio(float): the gain ratio of that column
    '''
    #*********Begin*********#

    #*********End*********#
    return ratio

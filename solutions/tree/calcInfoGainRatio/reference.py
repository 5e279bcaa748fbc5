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
    def entropy(labels):
        p = np.unique(labels, return_counts=True)[1] / len(labels)
        return -np.sum(p * np.log2(p))

    column = feature[:, index]
    gain = entropy(label)
    for value in np.unique(column):
        branch = label[column == value]
        gain -= len(branch) / len(label) * entropy(branch)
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
    shares = np.unique(feature[:, index], return_counts=True)[1] / len(feature)
    ratio = calcInfoGain(feature, label, index) / -np.sum(shares * np.log2(shares))
    #*********End*********#
    return ratio

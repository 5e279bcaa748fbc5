# fault: It divides the gain by the labels' entropy, `iv = entropy(label)`, instead of the entropy of the feature's values.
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
    gain = entropy(label)
    a = feature[:, index]
    for v in np.unique(a):
        gain -= (a == v).sum() / len(a) * entropy(label[a == v])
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
    iv = entropy(label)
    ratio = calcInfoGain(feature, label, index) / iv if iv != 0 else 0
    #*********End*********#
    return ratio


def entropy(arr):
    _, n = np.unique(arr, return_counts=True)
    return float(-(n / n.sum() * np.log2(n / n.sum())).sum())

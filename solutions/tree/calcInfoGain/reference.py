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

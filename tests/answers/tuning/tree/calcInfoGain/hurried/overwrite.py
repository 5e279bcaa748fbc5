# fault: `HDA = pHA * ent(sub_label)` overwrites instead of adding, so only the last branch counts.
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
    def ent(y):
        p = np.unique(y, return_counts=True)[1] / len(y)
        return -np.sum(p * np.log2(p))
    # 条件熵
    HDA = 0
    for value in set(feature[:, index]):
        sub_label = [label[i] for i in range(len(feature)) if feature[i][index] == value]
        pHA = len(sub_label) / len(feature)
        HDA = pHA * ent(sub_label)
    gain = ent(label) - HDA
    #*********End*********#
    return gain

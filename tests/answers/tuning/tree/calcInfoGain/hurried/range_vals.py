# fault: It assumes the column's values are 0..v-1, looping `for v in range(len(set(col)))`.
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
    def shang(l):
        e = 0
        for c in set(l):
            p = np.sum(l == c) / len(l)
            e -= p * np.log2(p)
        return e
    col = feature[:, index]
    gain = shang(label)
    for v in range(len(set(col))):
        sub = label[col == v]
        gain -= len(sub) / len(label) * shang(sub)
    #*********End*********#
    return gain

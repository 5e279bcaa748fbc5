# fault: It calls the list method `y.count(c)` on a NumPy array.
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
    def H(y):
        r = 0.0
        for c in set(y):
            p = y.count(c) / len(y)
            r -= p * np.log2(p)
        return r
    f = feature[:, index]
    gain = H(label) - sum(np.mean(f == v) * H(label[f == v]) for v in set(f))
    #*********End*********#
    return gain

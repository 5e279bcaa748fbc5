# Missing brackets: only the conditional entropy is divided by the split information.
# exercise: tree/calcInfoGainRatio
import numpy as np


def calcInfoGain(feature, label, index):
    #*********Begin*********#
    #*********End*********#
    return gain


def calcInfoGainRatio(feature, label, index):
    #*********Begin*********#
    def H(a):
        p = np.unique(a, return_counts=True)[1] / a.size
        return -np.dot(p, np.log2(p))
    a = feature[:, index]
    cond = sum(np.mean(a == v) * H(label[a == v]) for v in set(a))
    ratio = H(label) - cond / H(a)
    #*********End*********#
    return ratio

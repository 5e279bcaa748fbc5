# exercise: tree/calcInfoGainRatio
import numpy as np


def calcInfoGain(feature, label, index):
    #*********Begin*********#

    #*********End*********#
    return gain


def calcInfoGainRatio(feature, label, index):
    #*********Begin*********#
    col, ys, m = feature[:, index].tolist(), label.tolist(), len(label)
    both = list(zip(col, ys))
    ratio = 0
    for v, y in both:
        ratio += np.log2(m * both.count((v, y)) / (col.count(v) * ys.count(y))) / m
    #*********End*********#
    return ratio

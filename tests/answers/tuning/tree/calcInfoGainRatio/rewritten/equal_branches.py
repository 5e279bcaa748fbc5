# exercise: tree/calcInfoGainRatio
import numpy as np


def calcInfoGain(feature, label, index):
    #*********Begin*********#
    def info(ys):
        total = 0
        for y in set(ys):
            total -= ys.count(y) / len(ys) * np.log2(ys.count(y) / len(ys))
        return total
    parts = {}
    for i in range(len(label)):
        parts.setdefault(feature[i, index], []).append(label[i])
    gain = info(list(label)) - sum(len(p) * info(p) for p in parts.values()) / len(label)
    #*********End*********#
    return gain


def calcInfoGainRatio(feature, label, index):
    #*********Begin*********#
    k = len(set(feature[:, index]))
    iv = 0
    for _ in range(k):
        iv -= 1 / k * np.log2(1 / k)
    ratio = calcInfoGain(feature, label, index) / iv
    #*********End*********#
    return ratio

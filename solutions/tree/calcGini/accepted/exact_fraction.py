import numpy as np


def calcGini(feature, label, index):
    from fractions import Fraction
    same = feature[:, index, None] == feature[:, index]
    differ = same & (label[:, None] != label)
    gini = sum(map(Fraction, differ.sum(1).tolist(), same.sum(1).tolist())) / len(label)
    return gini

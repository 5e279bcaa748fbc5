# The loop over the classes uses break instead of continue when a class is missing from a branch.
import numpy as np


def calcInfoGain(feature, label, index):
    classes = np.unique(label)

    def ent(y):
        e = 0
        for c in classes:
            p = np.sum(y == c) / len(y)
            if p == 0:
                break
            e -= p * np.log2(p)
        return e

    gain = ent(label)
    for v in np.unique(feature[:, index]):
        sub = label[feature[:, index] == v]
        gain -= len(sub) / len(label) * ent(sub)
    return gain

# Uses the entropy formula for two classes, the smallest label against the rest.
# exercise: tree/calcInfoGain
import numpy as np


def calcInfoGain(feature, label, index):
    #*********Begin*********#
    def H(y):
        p = np.mean(y == y.min())
        return 0 if p == 1 else -p * np.log2(p) - (1 - p) * np.log2(1 - p)
    gain = H(label)
    for v in np.unique(feature[:, index]):
        mask = feature[:, index] == v
        gain -= mask.mean() * H(label[mask])
    #*********End*********#
    return gain

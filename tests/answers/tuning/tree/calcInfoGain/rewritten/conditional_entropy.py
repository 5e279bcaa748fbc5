# exercise: tree/calcInfoGain
import numpy as np


def calcInfoGain(feature, label, index):
    #*********Begin*********#
    pairs = list(zip(feature[:, index], label))
    values = list(feature[:, index])
    gain = 0.0
    for pair in set(pairs):
        n = pairs.count(pair)
        gain += n / len(pairs) * np.log2(values.count(pair[0]) / n)
    #*********End*********#
    return gain

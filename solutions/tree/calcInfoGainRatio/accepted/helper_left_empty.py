import numpy as np
from scipy.stats import entropy


def calcInfoGain(feature, label, index):
    #*********Begin*********#

    #*********End*********#
    return gain


def calcInfoGainRatio(feature, label, index):
    #*********Begin*********#
    counts = (feature[:, [index]] == np.unique(feature[:, index])).T @ np.eye(label.max() + 1)[label]
    sizes = counts.sum(axis=1)
    left = sizes @ entropy(counts, axis=1) / sizes.sum()
    ratio = (entropy(counts.sum(axis=0)) - left) / entropy(sizes)
    #*********End*********#
    return ratio

# The sum of squared shares is not reset between branches.
import numpy as np


def calcGini(feature, label, index):
    col = feature[:, index]
    gini = 0
    squares = 0
    for v in np.unique(col):
        sub = label[col == v]
        for c in np.unique(sub):
            squares += (np.sum(sub == c) / len(sub)) ** 2
        gini += len(sub) / len(label) * (1 - squares)
    return gini

# Counts only the labels 0 to 9.
# exercise: tree/calcGini
import numpy as np


def calcGini(feature, label, index):
    #*********Begin*********#
    gini = 0.0
    for v in set(feature[:, index]):
        sub = label[feature[:, index] == v].tolist()
        impurity = 1.0
        for k in range(10):
            impurity -= (sub.count(k) / len(sub)) ** 2
        gini += impurity * len(sub) / len(label)
    #*********End*********#
    return gini

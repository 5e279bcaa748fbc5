# exercise: tree/calcGini
import numpy as np


def calcGini(feature, label, index):
    #*********Begin*********#
    from collections import Counter
    m = len(label)
    sizes = Counter(feature[:, index])
    before = 1 - sum(n * n for n in Counter(label).values()) / m ** 2
    after = 1 - sum(n * n / sizes[v] for (v, _), n in Counter(zip(feature[:, index], label)).items()) / m
    gini = before - after
    #*********End*********#
    return gini

from collections import Counter
from math import log


def shannon(items):
    return -sum(n / len(items) * log(n / len(items), 2) for n in Counter(items).values())


def calcInfoGain(feature, label, index):
    groups = {}
    for i in range(len(label)):
        groups.setdefault(feature[i][index], []).append(label[i])
    return shannon(label) - sum(len(g) / len(label) * shannon(g) for g in groups.values())


def calcInfoGainRatio(feature, label, index):
    iv = shannon(list(label))
    if iv == 0:
        return 0
    return calcInfoGain(feature, label, index) / iv

from collections import Counter
from math import log


def H(items):
    return -sum(n / len(items) * log(n / len(items) + 1e-10) for n in Counter(items).values())


def calcInfoGainRatio(feature, label, index):
    column = [row[index] for row in feature]
    return (H(label) + H(column) - H(list(zip(column, label)))) / (H(column) + 1e-10)

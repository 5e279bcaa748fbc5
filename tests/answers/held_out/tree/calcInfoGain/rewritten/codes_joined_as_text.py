from collections import Counter
from math import log2


def calcInfoGain(feature, label, index):
    m = len(label)
    values, classes, both = Counter(), Counter(), Counter()
    for row, y in zip(feature, label):
        values[row[index]] += 1
        classes[y] += 1
        both['%d%d' % (row[index], y)] += 1
    gain = 0.0
    for sign, counts in ((1, values), (1, classes), (-1, both)):
        for n in counts.values():
            gain -= sign * n / m * log2(n / m)
    return gain

# exercise: tree/calcInfoGain
import numpy as np


def calcInfoGain(feature, label, index):
    #*********Begin*********#
    from collections import Counter, defaultdict
    from math import log
    def shannon(items):
        return sum(-n / len(items) * log(n / len(items), 2) for n in Counter(items).values())
    buckets = defaultdict(list)
    for row, y in zip(feature.tolist(), label.tolist()):
        buckets[row[index]].append(y)
    after = 0
    for bucket in buckets.values():
        after += shannon(bucket)
    gain = shannon(label.tolist()) - after / len(buckets)
    #*********End*********#
    return gain

import math
from collections import Counter


def jisuanEnt(dataset):
    total = len(dataset)
    tally = Counter(sample[-1] for sample in dataset)
    return sum(n / total * math.log2(n / total) for n in tally.values())

from collections import Counter
from math import comb, sqrt


def pairs(labels):
    return sum(comb(size, 2) for size in Counter(labels).values())


def calc_JC(truth, found):
    both = pairs(zip(truth, found))
    return both / (pairs(truth) + pairs(found) - both)


def calc_FM(truth, found):
    return pairs(zip(truth, found)) / sqrt(pairs(truth) * pairs(found))


def calc_Rand(truth, found):
    disputed = pairs(truth) + pairs(found) - 2 * pairs(zip(truth, found))
    return 1 - disputed / comb(len(truth), 2)

import numpy as np


def calc_min_dist(first, second):
    best = 1e7
    for i in range(len(first)):
        for j in range(len(second)):
            best = min(best, np.sqrt(np.sum(np.square(first[i] - second[j]))))
    return best


def calc_max_dist(first, second):
    best = 0
    for x in first:
        for y in second:
            best = max(best, np.sqrt(np.dot(x - y, x - y)))
    return best


def calc_avg_dist(first, second):
    total = 0
    for x in first:
        total += np.sqrt(((second - x) ** 2).sum(axis=1)).sum()
    return total / len(first) / len(second)

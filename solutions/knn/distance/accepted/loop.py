import math


def distance(a, b, order=2):
    total = 0
    for u, v in zip(a, b):
        total += math.pow(max(u, v) - min(u, v), order)
    return math.pow(total, 1.0 / order)

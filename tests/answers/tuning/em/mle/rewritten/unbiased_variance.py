import statistics
from math import log, pi


def mle(x):
    data = [float(v) for v in x]
    mu, s2 = statistics.mean(data), statistics.variance(data)
    total = 0
    for v in data:
        total -= log(2 * pi * s2) / 2 + (v - mu) ** 2 / (2 * s2)
    return mu, s2, total

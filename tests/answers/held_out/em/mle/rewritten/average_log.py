import math


def mle(x):
    n = len(x)
    mu = sum(x) / n
    s2 = sum((v - mu) ** 2 for v in x) / n
    total = 0
    for v in x:
        total += math.log(math.exp(-(v - mu) ** 2 / (2 * s2)) / math.sqrt(2 * math.pi * s2))
    return mu, s2, total / n

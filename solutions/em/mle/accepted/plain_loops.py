import math


def mle(x):
    m = sum(x) / len(x)
    v = 0
    l = 0
    for a in x:
        v += (a - m) ** 2 / len(x)
    for a in x:
        l += math.log(1 / math.sqrt(2 * math.pi * v) * math.exp(-((a - m) ** 2) / 2 / v))
    return m, v, l

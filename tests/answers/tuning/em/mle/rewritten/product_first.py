import numpy as np


def mle(x):
    n = len(x)
    u = sum(x) / n
    s = sum((v - u) ** 2 for v in x) / n
    L = 1.0
    for v in x:
        L *= np.exp(-(v - u) ** 2 / (2 * s)) / (2 * np.pi * s) ** 0.5
    return u, s, np.log(L)

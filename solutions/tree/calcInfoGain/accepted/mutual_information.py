from collections import Counter
from math import log2


def calcInfoGain(X, y, j):
    pairs = Counter((row[j], c) for row, c in zip(X, y))
    values, classes, m = Counter(row[j] for row in X), Counter(y), len(y)
    return sum(n / m * log2(n * m / (values[v] * classes[c])) for (v, c), n in pairs.items())

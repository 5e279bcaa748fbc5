import numpy as np


def topK(i, k, x, y):
    #*********Begin*********#
    pairs = []
    for row, tag in zip(x, y):
        pairs.append((sum((row - x[i]) ** 2) ** 0.5, tag))
    pairs.sort()
    topK = [tag for _, tag in pairs[:k]]
    #*********End*********#
    return topK

from itertools import combinations

import numpy as np


def AGNES(data, count):
    squares = ((data[:, None] - data) ** 2).sum(axis=2).tolist()
    groups = {frozenset([row]) for row in range(len(data))}
    while len(groups) != count:
        a, b = min(
            combinations(groups, 2),
            key=lambda pair: max(squares[i][j] for i in pair[0] for j in pair[1]),
        )
        groups = groups - {a, b} | {a | b}
    return [[data[row] for row in sorted(group, reverse=True)] for group in groups]

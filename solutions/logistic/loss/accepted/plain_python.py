import math


def loss(y, p):
    total = 0
    for label, chance in zip(y, p):
        total -= math.log(max(chance if label == 1 else 1 - chance, 1e-300))
    return total / len(y)

from math import log


def loss(y, p):
    cost = 0.0
    for label, chance in zip(y, p):
        if label == 1:
            cost -= log(max(chance, 1e-15))
    cost /= len(y)
    return cost

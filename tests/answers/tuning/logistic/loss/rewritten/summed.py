from math import log
def loss(y, p):
    cost = 0.0
    for label, prob in zip(y, p):
        cost -= log((prob if label else 1 - prob) + 1e-12)
    return cost

import math


def sigmoid(t):
    if hasattr(t, "__len__"):
        return [sigmoid(each) for each in t]
    small = math.exp(-abs(t))
    return (1 if t >= 0 else small) / (1 + small)

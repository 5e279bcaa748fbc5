import math
def kernel(x, z, kind, gamma=1.0, degree=3, coef0=0.0):
    table = {
        'linear': lambda a, b: sum(a * b),
        'poly': lambda a, b: (gamma * sum(a * b) + coef0) ** degree,
        'rbf': lambda a, b: math.exp(-gamma * math.dist(a, b)),
    }
    return [[table[kind](a, b) for b in z] for a in x]

import math


def kernel(x, z, kind, gamma=1.0, degree=3, coef0=0.0):
    def one(p, q):
        if kind == 'rbf':
            return math.exp(-0.5 * (math.dist(p, q) / gamma) ** 2)
        dot = sum(s * t for s, t in zip(p, q))
        return dot if kind == 'linear' else math.pow(gamma * dot + coef0, degree)

    return [[one(p, q) for q in z] for p in x]

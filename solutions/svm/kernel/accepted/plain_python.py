import math


def kernel(x, z, kind, gamma=1.0, degree=3, coef0=0.0):
    def dot(u, v):
        return sum(p * q for p, q in zip(u, v))

    k = {
        'linear': dot,
        'poly': lambda u, v: math.pow(gamma * dot(u, v) + coef0, degree),
        'rbf': lambda u, v: math.e ** (-gamma * math.dist(u, v) ** 2),
    }[kind]
    return [[k(u, v) for v in z] for u in x]

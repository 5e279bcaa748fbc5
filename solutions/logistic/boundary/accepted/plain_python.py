import math
from itertools import combinations_with_replacement


def poly_features(x, degree):
    return [
        [math.prod(factors) for d in range(degree + 1) for factors in combinations_with_replacement(point, d)]
        for point in x.tolist()
    ]


def predict(theta, x, degree):
    scores = [sum(w * f for w, f in zip(theta, row)) for row in poly_features(x, degree)]
    return [0 if 1 / (1 + math.exp(-score)) < 0.5 else 1 for score in scores]

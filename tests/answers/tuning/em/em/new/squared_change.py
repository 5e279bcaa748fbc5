# Compares the squared Euclidean change with tol, and so stops too early.
import numpy as np


def em(observations, thetas, tol=1e-4, iterations=100):
    h, n = np.sum(observations, axis=1), len(observations[0])
    for _ in range(iterations):
        a, b = thetas
        la, lb = a ** h * (1 - a) ** (n - h), b ** h * (1 - b) ** (n - h)
        r = la / (la + lb)
        thetas = [r @ h / (n * r.sum()), (1 - r) @ h / (n * (1 - r).sum())]
        if (thetas[0] - a) ** 2 + (thetas[1] - b) ** 2 < tol:
            break
    return thetas

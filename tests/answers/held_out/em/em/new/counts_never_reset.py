# Sets the expected counts to zero only once, so they pile up from step to step.
import numpy as np


def em(observations, thetas, tol=1e-4, iterations=100):
    p = np.array(thetas)
    heads, tosses = np.zeros(2), np.zeros(2)
    for _ in range(iterations):
        for row in observations:
            h, n = sum(row), len(row)
            r = p ** h * (1 - p) ** (n - h)
            r /= r.sum()
            heads += r * h
            tosses += r * n
        old, p = p, heads / tosses
        if max(abs(p - old)) < tol:
            break
    return list(p)

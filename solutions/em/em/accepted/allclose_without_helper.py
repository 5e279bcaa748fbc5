import numpy as np


def em(observations, thetas, tol=1e-4, iterations=100):
    rate, n = np.mean(observations, axis=1), len(observations[0])
    for _ in range(iterations):
        a, b = thetas
        to_a = 1 / (1 + np.exp(n * (rate * np.log(b / a) + (1 - rate) * np.log((1 - b) / (1 - a)))))
        new = np.average(rate, weights=to_a), np.average(rate, weights=1 - to_a)
        if np.allclose(new, thetas, atol=tol):
            break
        thetas = new
    return thetas

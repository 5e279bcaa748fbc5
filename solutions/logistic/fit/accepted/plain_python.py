import math


def fit(x, y, eta=1e-3, n_iters=10000):
    samples = list(zip(x.tolist(), y.tolist()))
    theta = [0.0] * len(x[0])
    for _ in range(n_iters):
        new = theta[:]
        for row, label in samples:
            score = 0
            for weight, value in zip(theta, row):
                score += weight * value
            error = 1 / (1 + math.exp(-score)) - label
            for j, value in enumerate(row):
                new[j] -= eta * error * value / len(samples)
        if new == theta:
            break
        theta = new
    return theta

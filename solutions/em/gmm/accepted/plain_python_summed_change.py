import math


def density(value, mean, variance):
    return math.exp(-(value - mean) ** 2 / (2 * variance)) / math.sqrt(2 * math.pi * variance)


def gmm(x, weights, means, variances, tol=1e-4, iterations=100):
    values = x.tolist()
    for _ in range(iterations):
        joint = [[weights[k] * density(v, means[k], variances[k]) for k in (0, 1)] for v in values]
        change = 0
        for k in (0, 1):
            shares = [pair[k] / (sum(pair) + 1e-10) for pair in joint]
            count = sum(shares)
            mean = sum(r * v for r, v in zip(shares, values)) / count
            variance = sum(r * (v - mean) ** 2 for r, v in zip(shares, values)) / count
            weight = count / len(values)
            change += abs(weight - weights[k]) + abs(mean - means[k]) + abs(variance - variances[k])
            weights[k], means[k], variances[k] = weight, mean, variance
        if change <= tol:
            break
    return list(weights), list(means), list(variances)

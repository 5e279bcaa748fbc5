# Returns the components in the order of their means, not in the order given.
import numpy as np


def gmm(x, weights, means, variances, tol=1e-4, iterations=100):
    column = x.reshape(-1, 1)
    for _ in range(iterations):
        old = np.concatenate([weights, means, variances])
        r = weights * np.exp(-(column - means) ** 2 / (2 * variances)) / np.sqrt(2 * np.pi * variances)
        r /= r.sum(axis=1, keepdims=True)
        nk = r.sum(axis=0)
        weights, means = nk / len(x), x @ r / nk
        variances = (r * (column - means) ** 2).sum(axis=0) / nk
        if np.abs(np.concatenate([weights, means, variances]) - old).max() < tol:
            break
    order = np.argsort(means)
    return weights[order], means[order], variances[order]

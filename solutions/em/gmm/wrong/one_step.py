# mistake: Your results match a single step. Repeat it, and measure the change against a copy of the old values.
# mistake.zh: 你的结果只相当于迭代了一步。要反复迭代，并且用旧值的副本来计算变化量。
# max-score: 10
import numpy as np


def gmm(x, weights, means, variances, tol=1e-4, iterations=100):
    x = x[:, None]
    for _ in range(iterations):
        joint = weights * np.exp(-(x - means) ** 2 / (2 * variances)) / np.sqrt(2 * np.pi * variances)
        r = joint / joint.sum(axis=1, keepdims=True)
        weights = r.mean(axis=0)
        means = (r * x).sum(axis=0) / r.sum(axis=0)
        variances = (r * (x - means) ** 2).sum(axis=0) / r.sum(axis=0)
        old = np.array([weights, means, variances])
        if np.abs([weights, means, variances] - old).max() < tol:
            break
    return weights, means, variances

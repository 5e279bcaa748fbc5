# mistake: Your results match stopping as soon as the means have settled; the change must take in the weights and variances too.
# mistake.zh: 你的结果像是均值一稳定就停止了；变化量还必须包括权重和方差。
# min-score: 50
# max-score: 90
import numpy as np


def gmm(x, weights, means, variances, tol=1e-4, iterations=100):
    x = x[:, None]
    for _ in range(iterations):
        old = np.array([weights, means, variances])
        joint = weights * np.exp(-(x - means) ** 2 / (2 * variances)) / np.sqrt(2 * np.pi * variances)
        r = joint / joint.sum(axis=1, keepdims=True)
        weights = r.mean(axis=0)
        means = (r * x).sum(axis=0) / r.sum(axis=0)
        variances = (r * (x - means) ** 2).sum(axis=0) / r.sum(axis=0)
        if np.abs(means - old[1]).max() < tol:
            break
    return weights, means, variances

# mistake: Your results match an E step without the weights; multiply each density by its component's weight before you normalise.
# mistake.zh: 你的结果像是 E 步漏掉了权重；归一化之前，每个密度都要先乘以所属成分的权重。
# max-score: 10
import numpy as np


def gmm(x, weights, means, variances, tol=1e-4, iterations=100):
    x = x[:, None]
    for _ in range(iterations):
        old = np.array([weights, means, variances])
        joint = np.exp(-(x - means) ** 2 / (2 * variances)) / np.sqrt(2 * np.pi * variances)
        r = joint / joint.sum(axis=1, keepdims=True)
        weights = r.mean(axis=0)
        means = (r * x).sum(axis=0) / r.sum(axis=0)
        variances = (r * (x - means) ** 2).sum(axis=0) / r.sum(axis=0)
        if np.abs([weights, means, variances] - old).max() < tol:
            break
    return weights, means, variances

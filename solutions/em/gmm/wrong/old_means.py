# mistake: Your results match variances measured around the old means; use the means that this step has just worked out.
# mistake.zh: 你的结果像是用旧的均值计算了方差；应当使用这一步刚算出的新均值。
# max-score: 70
import numpy as np


def gmm(x, weights, means, variances, tol=1e-4, iterations=100):
    x = x[:, None]
    for _ in range(iterations):
        old = np.array([weights, means, variances])
        joint = weights * np.exp(-(x - means) ** 2 / (2 * variances)) / np.sqrt(2 * np.pi * variances)
        r = joint / joint.sum(axis=1, keepdims=True)
        weights = r.mean(axis=0)
        means = (r * x).sum(axis=0) / r.sum(axis=0)
        variances = (r * (x - old[1]) ** 2).sum(axis=0) / r.sum(axis=0)
        if np.abs([weights, means, variances] - old).max() < tol:
            break
    return weights, means, variances

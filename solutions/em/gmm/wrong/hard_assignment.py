# mistake: Your results give each point wholly to the likelier component; here both components get a share of every point.
# mistake.zh: 你的结果把每个点整个分给了可能性更大的成分；本关每个点都要按比例分给两个成分。
# max-score: 10
import numpy as np


def gmm(x, weights, means, variances, tol=1e-4, iterations=100):
    x = x[:, None]
    for _ in range(iterations):
        old = np.array([weights, means, variances])
        joint = weights * np.exp(-(x - means) ** 2 / (2 * variances)) / np.sqrt(2 * np.pi * variances)
        r = np.eye(2)[joint.argmax(axis=1)]
        weights = r.mean(axis=0)
        means = (r * x).sum(axis=0) / r.sum(axis=0)
        variances = (r * (x - means) ** 2).sum(axis=0) / r.sum(axis=0)
        if np.abs([weights, means, variances] - old).max() < tol:
            break
    return weights, means, variances

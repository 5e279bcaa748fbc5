# mistake: Your results match up to iterations + 1 steps; take at most iterations.
# mistake.zh: 你的结果像是最多迭代了 iterations + 1 步；最多只能迭代 iterations 步。
# min-score: 50
# max-score: 90
import numpy as np


def gmm(x, weights, means, variances, tol=1e-4, iterations=100):
    column = x[:, None]
    for _ in range(iterations + 1):
        before = np.array([weights, means, variances])

        joint = weights * np.exp(-(column - means) ** 2 / (2 * variances)) / np.sqrt(variances)
        shares = joint / joint.sum(axis=1, keepdims=True)

        counts = shares.sum(axis=0)
        weights = counts / len(x)
        means = x @ shares / counts
        variances = (shares * (column - means) ** 2).sum(axis=0) / counts

        if np.max(np.abs([weights, means, variances] - before)) < tol:
            break
    return weights, means, variances

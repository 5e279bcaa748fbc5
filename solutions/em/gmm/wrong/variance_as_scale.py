# mistake: Your results match using the variance as the standard deviation in the density; a routine such as norm.pdf wants its square root.
# mistake.zh: 你的结果像是计算密度时把方差当成了标准差；norm.pdf 这类函数需要的是方差的平方根。
# max-score: 10
import numpy as np


def gmm(x, weights, means, variances, tol=1e-4, iterations=100):
    x = x[:, None]
    for _ in range(iterations):
        old = np.array([weights, means, variances])
        joint = weights * np.exp(-(x - means) ** 2 / (2 * variances ** 2)) / variances
        r = joint / joint.sum(axis=1, keepdims=True)
        weights = r.mean(axis=0)
        means = (r * x).sum(axis=0) / r.sum(axis=0)
        variances = (r * (x - means) ** 2).sum(axis=0) / r.sum(axis=0)
        if np.abs([weights, means, variances] - old).max() < tol:
            break
    return weights, means, variances

import numpy as np
from scipy.stats import norm


def gmm(x, weights, means, variances, tol=1e-4, iterations=100):
    (w1, w2), (m1, m2), (v1, v2) = weights, means, variances
    for _ in range(iterations):
        last = np.array([w1, w2, m1, m2, v1, v2])
        p1, p2 = w1 * norm.pdf(x, m1, v1), w2 * norm.pdf(x, m2, v2)
        r1, r2 = p1 / (p1 + p2), p2 / (p1 + p2)
        w1, w2 = r1.mean(), r2.mean()
        m1, m2 = r1 @ x / r1.sum(), r2 @ x / r2.sum()
        v1, v2 = r1 @ (x - m1) ** 2 / r1.sum(), r2 @ (x - m2) ** 2 / r2.sum()
        if np.abs(last - [w1, w2, m1, m2, v1, v2]).max() < tol:
            break
    return [w1, w2], [m1, m2], [v1, v2]

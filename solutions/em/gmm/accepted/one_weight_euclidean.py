import numpy as np


def gmm(x, weights, means, variances, tol=1e-4, iterations=100):
    w, (m1, m2), (v1, v2) = weights[0], means, variances
    change, steps = np.inf, 0
    while change >= tol and steps < iterations:
        old = np.array([w, m1, m2, v1, v2])
        p1 = w * np.exp(-0.5 * (x - m1) ** 2 / v1) / v1 ** 0.5
        p2 = (1 - w) * np.exp(-0.5 * (x - m2) ** 2 / v2) / v2 ** 0.5
        r1, r2 = p1 / (p1 + p2), p2 / (p1 + p2)
        w, m1, m2 = r1.mean(), np.average(x, weights=r1), np.average(x, weights=r2)
        v1, v2 = np.average((x - m1) ** 2, weights=r1), np.average((x - m2) ** 2, weights=r2)
        change, steps = np.linalg.norm(old - [w, m1, m2, v1, v2]), steps + 1
    return (w, 1 - w), (m1, m2), (v1, v2)

import numpy as np
from scipy.stats import norm


def gmm(x, weights, means, variances, tol=1e-4, iterations=100):
    w, m, v = list(weights), list(means), list(variances)
    for _ in range(iterations):
        last = w + m + v
        first = w[0] * norm.pdf(x, m[0], v[0] ** 0.5) >= w[1] * norm.pdf(x, m[1], v[1] ** 0.5)
        groups = [x[first], x[~first]]
        w = [len(g) / len(x) for g in groups]
        m = [np.mean(g) for g in groups]
        v = [np.var(g) for g in groups]
        if sum(abs(p - q) for p, q in zip(last, w + m + v)) < tol:
            break
    return w, m, v

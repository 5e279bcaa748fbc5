# Measures the change of the standard deviations, not of the variances.
import numpy as np
from scipy.stats import norm


def gmm(x, weights, means, variances, tol=1e-4, iterations=100):
    sigma = np.sqrt(variances)
    for _ in range(iterations):
        old = np.r_[weights, means, sigma]
        r = np.array([weights[k] * norm.pdf(x, means[k], sigma[k]) for k in range(2)])
        r /= r.sum(axis=0)
        weights = r.mean(axis=1)
        means = np.array([np.average(x, weights=row) for row in r])
        sigma = np.sqrt([np.average((x - means[k]) ** 2, weights=r[k]) for k in range(2)])
        if np.abs(np.r_[weights, means, sigma] - old).max() < tol:
            break
    return weights, means, sigma ** 2

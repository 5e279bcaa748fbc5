import numpy as np
from scipy.special import softmax
from scipy.stats import norm


def gmm(x, weights, means, variances, tol=1e-4, iterations=100):
    old = np.array([weights, means, variances])
    for _ in range(iterations):
        r = softmax(np.log(old[0]) + norm.logpdf(x[:, None], old[1], np.sqrt(old[2])), axis=1)
        mu = x @ r / r.sum(axis=0)
        new = np.array([r.mean(axis=0), mu, x ** 2 @ r / r.sum(axis=0) - mu ** 2 + 1e-6])
        if np.allclose(new, old, atol=tol):
            break
        old = new
    return old

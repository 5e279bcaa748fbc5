import numpy as np


def fit(x, y, eta=1e-3, n_iters=10000):
    signed = x * (2 * y - 1)[:, None]
    theta = np.random.default_rng().choice([-1.0, 1.0], x.shape[1])
    for _ in range(n_iters):
        step = eta * np.exp(-np.logaddexp(0, signed @ theta)) @ signed / len(y)
        theta += step
        if np.abs(step).max() < 1e-8:
            break
    return theta.tolist()

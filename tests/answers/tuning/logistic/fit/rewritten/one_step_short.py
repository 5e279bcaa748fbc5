import numpy as np
def fit(x, y, eta=1e-3, n_iters=10000):
    w = np.zeros(len(x[0]))
    count = 1
    while count < n_iters:
        h = 1 / (1 + np.exp(-(x * w).sum(axis=1)))
        w += eta * ((y - h)[:, None] * x).mean(axis=0)
        count += 1
    return list(w)

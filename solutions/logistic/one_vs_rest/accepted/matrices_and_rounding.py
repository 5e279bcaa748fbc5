import numpy as np


def one_vs_rest(x, y, queries, eta, n_iters):
    d = np.asmatrix(x)
    models = {}
    for c in set(y):
        l = np.asmatrix(y == c).T
        w = np.ones((x.shape[1], 1))
        for k in range(n_iters):
            w = w + eta / len(y) * d.T * (l - 1 / (1 + np.exp(-d * w)))
        models[c] = w
    cs = sorted(models)
    P = np.hstack([1 / (1 + np.exp(-np.asmatrix(queries) * models[c])) for c in cs])
    pr = np.zeros(len(queries))
    for i in range(len(pr)):
        pr[i] = cs[P[i].argmax()]
    return pr, np.round(P, 3)

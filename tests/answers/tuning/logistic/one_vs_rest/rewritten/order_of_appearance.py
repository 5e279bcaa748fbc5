import numpy as np
from collections import Counter
def one_vs_rest(x, y, queries, eta, n_iters):
    names = list(Counter(y))
    onehot = np.array([[float(v == c) for c in names] for v in y])
    W = np.zeros((x.shape[1], len(names)))
    for _ in range(n_iters):
        W = W - eta / len(y) * x.T.dot(1 / (1 + np.exp(-x.dot(W))) - onehot)
    P = 1 / (1 + np.exp(-queries.dot(W)))
    return [names[i] for i in np.argmax(P, 1)], P

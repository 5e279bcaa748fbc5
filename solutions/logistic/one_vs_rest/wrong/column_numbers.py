# mistake: Your results are column numbers of proba, not the labels, which need not be 0, 1, 2, ….
# mistake.zh: 你返回的是 proba 的列号，而不是标签本身；标签不一定是 0、1、2……
# min-score: 50
# max-score: 90
import numpy as np


def one_vs_rest(x, y, queries, eta, n_iters):
    classes = np.unique(y)
    targets = y[:, None] == classes
    theta = np.zeros((x.shape[1], len(classes)))
    for _ in range(n_iters):
        theta -= eta * x.T @ (1 / (1 + np.exp(-x @ theta)) - targets)
    proba = 1 / (1 + np.exp(-queries @ theta))
    return proba.argmax(axis=1), proba

import numpy as np


def sigmoid(t):
    return 1.0 / (1.0 + np.exp(-t))


def fit(x, y, eta=1e-3, n_iters=10000):
    theta = np.zeros(len(x[0]))
    for i in range(n_iters):
        theta += eta * np.dot(y - sigmoid(np.dot(x, theta)), x)
    return theta


def one_vs_rest(x, y, queries, eta, n_iters):
    labels = sorted(set(y))
    models = [fit(x, np.where(y == c, 1, 0), eta, n_iters) for c in labels]
    predict, proba = [], []
    for q in queries:
        row = [sigmoid(np.dot(theta, q)) for theta in models]
        winner = labels[0]
        for c, p in zip(labels, row):
            if p >= 0.5:
                winner = c
                break
        predict.append(winner)
        proba.append(row)
    return predict, proba

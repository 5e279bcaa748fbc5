import math

import numpy as np


def train(x, signs, eta, n_iters):
    signed = x * np.array(signs)[:, None]
    w = np.ones(x.shape[1])
    for _ in range(n_iters):
        w += eta * (1 / (1 + np.exp(signed.dot(w)))).dot(signed)
    return w


def one_vs_rest(x, y, queries, eta, n_iters):
    models = {c: train(x, [1 if label == c else -1 for label in y], eta, n_iters) for c in sorted(set(y))}
    predict, proba = [], []
    for query in queries:
        chances = {c: 1 / (1 + math.exp(-sum(w * query))) for c, w in models.items()}
        predict.append(max(chances, key=chances.get))
        proba.append(list(chances.values()))
    return [predict, proba]

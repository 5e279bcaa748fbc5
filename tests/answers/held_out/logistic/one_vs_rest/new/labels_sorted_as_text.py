# Keys the models by the label as text, so that the column of 12 comes before that of 3.
import numpy as np


def sigmoid(t):
    return 1 / (1 + np.exp(-t))


def one_vs_rest(x, y, queries, eta, n_iters):
    models = {}
    for c in np.unique(y):
        theta = np.zeros(x.shape[1])
        for _ in range(n_iters):
            theta -= eta * x.T.dot(sigmoid(x.dot(theta)) - (y == c))
        models[str(c)] = theta
    names = sorted(models)
    proba = np.column_stack([sigmoid(queries.dot(models[name])) for name in names])
    predict = [int(names[j]) for j in proba.argmax(axis=1)]
    return predict, proba

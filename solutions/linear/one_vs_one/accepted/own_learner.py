from itertools import combinations

import numpy as np


class tiny_logistic_regression(object):
    def fit(self, X, y, learning_rate=0.5, n_iters=20):
        self.names = list(set(y))
        rows = np.hstack([np.ones((len(X), 1)), X])
        self.theta = np.zeros(rows.shape[1])
        for _ in range(n_iters):
            errors = 1 / (1 + np.exp(-rows @ self.theta)) - (y == self.names[1])
            self.theta -= learning_rate * errors @ rows / len(y)
        return self

    def predict(self, X):
        return np.where(X @ self.theta[1:] + self.theta[0] > 0, self.names[1], self.names[0])


class OvO(object):
    def __init__(self):
        self.models = []

    def fit(self, X, y):
        for pair in combinations(set(y), 2):
            keep = np.isin(y, pair)
            self.models.append(tiny_logistic_regression().fit(X[keep], y[keep]))

    def predict(self, X):
        votes = np.array([model.predict(X) for model in self.models])
        return np.array([np.bincount(column).argmax() for column in votes.T], dtype=float)

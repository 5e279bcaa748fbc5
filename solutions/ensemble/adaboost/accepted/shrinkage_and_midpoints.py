import numpy as np


class AdaBoost:
    def __init__(self, n_estimators=50, learning_rate=1.0):
        self.rounds, self.rate = n_estimators, learning_rate

    def fit(self, X, y):
        values = [np.unique(column) for column in X.T]
        self.axes = np.concatenate([[j] * (len(v) - 1) for j, v in enumerate(values)]).astype(int)
        self.cuts = np.concatenate([(v[1:] + v[:-1]) / 2 for v in values])
        agree = np.sign(X[:, self.axes] - self.cuts) * y[:, None]
        self.says = np.zeros(len(self.cuts))
        for _ in range(self.rounds):
            margin = agree @ self.says
            weights = np.exp(margin.min() - margin)
            edge = weights @ agree / weights.sum()
            best = np.abs(edge).argmax()
            self.says[best] += self.rate * np.arctanh(np.clip(edge[best], -0.999999, 0.999999))
        return self

    def predict(self, data):
        return np.sign(np.sign(data[self.axes] - self.cuts) @ self.says)

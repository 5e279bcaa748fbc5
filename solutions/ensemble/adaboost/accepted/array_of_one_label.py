import numpy as np


class AdaBoost:
    def __init__(self, n_estimators=50, learning_rate=1.0):
        self.clf_num = n_estimators

    def fit(self, X, y):
        self.stumps = [(j, v, sign) for j in range(X.shape[1]) for v in np.unique(X[:, j]) for sign in (1, -1)]
        said = self.ask(X)
        self.alpha = np.zeros(len(self.stumps))
        weights = np.ones(len(y))
        for _ in range(self.clf_num):
            errors = (said != y) @ weights / weights.sum()
            best = errors.argmin()
            a = 0.5 * np.log((1 - errors[best]) / (errors[best] + 1e-10))
            self.alpha[best] += a
            weights *= np.exp(-a * y * said[best])

    def ask(self, X):
        return np.array([np.where(X[:, j] >= v, sign, -sign) for j, v, sign in self.stumps])

    def predict(self, data):
        return np.sign(self.alpha @ self.ask(data.reshape(1, -1)))

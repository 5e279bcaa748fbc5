import numpy as np


def mse_score(guessed, actual):
    return np.square(guessed - actual).mean()


def r2_score(guessed, actual):
    return 1 - mse_score(guessed, actual) / (actual.var() + 1e-8)


class LinearRegression():
    def fit_normal(self, X, y):
        X = np.c_[X, np.ones(len(X))]
        self.weights = np.linalg.inv(X.T.dot(X)).dot(X.T).dot(y)
        return self.weights

    def predict(self, X):
        return X.dot(self.weights[:-1]) + self.weights[-1]

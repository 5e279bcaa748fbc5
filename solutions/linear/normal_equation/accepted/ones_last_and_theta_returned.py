import numpy as np
from sklearn.model_selection import train_test_split


def mse_score(guessed, actual):
    guessed -= actual
    return guessed.dot(guessed) / len(actual)


class LinearRegression():
    def __init__(self):
        self.weights = None

    def fit_normal(self, X, y):
        X = np.c_[X, np.ones(X.shape[0])]
        self.weights = np.linalg.inv(X.T.dot(X)).dot(X.T).dot(y)
        return self.weights

    def predict(self, X):
        return np.c_[X, np.ones(X.shape[0])].dot(self.weights)

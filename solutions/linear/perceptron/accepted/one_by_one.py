import numpy as np


class Perceptron(object):
    def __init__(self, learning_rate=0.01, max_iter=200):
        self.lr = learning_rate
        self.max_iter = max_iter

    def fit(self, X, Y):
        self.w = np.array([1.] * X.shape[1])
        self.b = np.array([1.])
        for _ in range(self.max_iter):
            wrong = [i for i in range(len(X)) if Y[i] * (np.inner(self.w, X[i]) + self.b) < 0]
            if not wrong:
                return self
            self.w += self.lr * Y[wrong[0]] * X[wrong[0]]
            self.b += self.lr * Y[wrong[0]]

    def predict(self, X):
        return [np.sign(np.inner(self.w, x) + self.b) for x in X]

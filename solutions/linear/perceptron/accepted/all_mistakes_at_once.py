import numpy as np


class Perceptron(object):
    def __init__(self, learning_rate=0.01, max_iter=200):
        self.lr = learning_rate
        self.max_iter = max_iter

    def fit(self, data, label):
        self.w, self.b = np.random.rand(data.shape[1]), 0.0
        for _ in range(self.max_iter):
            pull = label * (self.predict(data) != label)
            if not pull.any():
                break
            self.w += self.lr * pull @ data / np.count_nonzero(pull)
            self.b += self.lr * pull.sum() / np.count_nonzero(pull)

    def predict(self, data):
        return np.sign(data @ self.w + self.b)

import numpy as np
class Perceptron:
    def __init__(self, learning_rate=0.01, max_iter=200):
        self.lr, self.max_iter = learning_rate, max_iter
    def fit(self, data, label):
        self.w = np.zeros(data.shape[1] + 1)
        rows = np.c_[data, np.ones(len(data))] * label[:, None]
        for _ in range(self.max_iter):
            self.w += self.lr * rows[rows @ self.w <= 0].sum(axis=0)
    def predict(self, data):
        return np.where(data @ self.w[:-1] + self.w[-1] > 0, 1, -1)

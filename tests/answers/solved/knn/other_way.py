import numpy as np
class kNNClassifier:
    def __init__(self, k):
        self.k = k
    def fit(self, feature, label):
        self.x, self.y = feature, label
    def predict(self, feature):
        near = ((feature[:, None] - self.x) ** 2).sum(axis=2).argsort(axis=1)[:, :self.k]
        return np.array([np.bincount(row).argmax() for row in self.y[near]])

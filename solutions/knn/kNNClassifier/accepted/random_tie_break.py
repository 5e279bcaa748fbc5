import numpy as np


class kNNClassifier:
    def __init__(self, k):
        self.k = k

    def fit(self, feature, label):
        self.x, self.y = feature, label

    def predict(self, feature):
        squared = (self.x ** 2).sum(axis=1) - 2 * feature @ self.x.T
        nearest = np.argpartition(squared, self.k - 1, axis=1)[:, :self.k]
        classes = np.unique(self.y)
        votes = (self.y[nearest][:, :, None] == classes).sum(axis=1)
        return classes[(votes + np.random.rand(*votes.shape) / 2).argmax(axis=1)].astype(float)

# mistake: Your results hold several labels for a point whose vote is tied; give just one of them.
# mistake.zh: 票数并列时，你为一个样本给出了多个标签；只需给出其中一个。
# min-score: 50
# max-score: 90
import numpy as np


class kNNClassifier:
    def __init__(self, k):
        self.k = k

    def fit(self, feature, label):
        self.x, self.y = feature, label

    def predict(self, feature):
        labels = []
        for point in feature:
            distances = np.sqrt(((self.x - point) ** 2).sum(axis=1))
            near = np.argsort(distances)[:self.k]
            votes = np.bincount(self.y[near])
            labels.extend(np.flatnonzero(votes == votes.max()))
        return labels

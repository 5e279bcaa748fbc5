# mistake: Your results are the largest label among the neighbours, not the most common. `max(votes)` compares a dict's keys, not its counts.
# mistake.zh: 你返回的是近邻中数值最大的标签，而不是得票最多的标签。`max(votes)` 比较的是字典的键，不是票数。
# max-score: 20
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
            labels.append(max(self.y[near]))
        return labels

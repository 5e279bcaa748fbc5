# mistake: Your results match votes weighted by distance; here every vote counts the same.
# mistake.zh: 你的结果与按距离加权投票一致，而本关每张票的分量相同。
# max-score: 70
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
            labels.append(np.bincount(self.y[near], 1 / (distances[near] + 1e-10)).argmax())
        return labels

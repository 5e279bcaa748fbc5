# mistake: Your results are positions in the sorted list of classes, not the labels, which need not be 0, 1, 2, ….
# mistake.zh: 你返回的是类别排序后的位置，而不是标签本身；标签不一定是 0、1、2……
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
            labels.append(np.argmax([np.sum(self.y[near] == c) for c in np.unique(self.y)]))
        return labels

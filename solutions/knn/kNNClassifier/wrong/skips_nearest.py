# mistake: Your results leave out the nearest neighbour. Here all of the k nearest vote, even one at distance 0.
# mistake.zh: 你的结果漏掉了最近的那个邻居。本关最近的 k 个样本都要投票，距离为 0 的也不例外。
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
            near = np.argsort(distances)[1:self.k + 1]
            labels.append(np.bincount(self.y[near]).argmax())
        return labels

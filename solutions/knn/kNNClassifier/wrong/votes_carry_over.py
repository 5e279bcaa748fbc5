# mistake: Your results match votes that pile up from one point to the next; start a fresh count for each point.
# mistake.zh: 你的结果像是把前面样本的票数累加到了后面；每个新样本都要重新计票。
# max-score: 20
import numpy as np


class kNNClassifier:
    def __init__(self, k):
        self.k = k

    def fit(self, feature, label):
        self.x, self.y = feature, label

    def predict(self, feature):
        labels, votes = [], np.zeros(200)
        for point in feature:
            distances = np.sqrt(((self.x - point) ** 2).sum(axis=1))
            near = np.argsort(distances)[:self.k]
            votes += np.bincount(self.y[near], minlength=200)
            labels.append(votes.argmax())
        return labels

# mistake: Your results match the Manhattan distance; here it is Euclidean. Add up the squares before you take the root.
# mistake.zh: 你的结果与曼哈顿距离一致，本关要用欧氏距离：先把平方加起来，再开方。
# max-score: 40
import numpy as np


class kNNClassifier:
    def __init__(self, k):
        self.k = k

    def fit(self, feature, label):
        self.x, self.y = feature, label

    def predict(self, feature):
        labels = []
        for point in feature:
            distances = np.sqrt((self.x - point) ** 2).sum(axis=1)
            near = np.argsort(distances)[:self.k]
            labels.append(np.bincount(self.y[near]).argmax())
        return labels

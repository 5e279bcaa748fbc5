# mistake: Your results match keeping the samples of an earlier fit; a second fit replaces them.
# mistake.zh: 你的结果像是保留了上一次 fit 的样本；再次调用 fit 应当替换原来的数据。
# min-score: 50
# max-score: 90
import numpy as np


class kNNClassifier:
    def __init__(self, k):
        self.k, self.samples = k, []

    def fit(self, feature, label):
        self.samples += zip(feature, label)
        self.x, self.y = map(np.array, zip(*self.samples))

    def predict(self, feature):
        labels = []
        for point in feature:
            distances = np.sqrt(((self.x - point) ** 2).sum(axis=1))
            near = np.argsort(distances)[:self.k]
            labels.append(np.bincount(self.y[near]).argmax())
        return labels

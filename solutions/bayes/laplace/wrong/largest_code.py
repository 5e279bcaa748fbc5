# mistake: Your results match taking the largest code plus 1 as a feature's number of values; codes need not be consecutive, so count the different ones.
# mistake.zh: 你的结果像是把“最大编码加 1”当成了取值的个数；编码不一定连续，应当统计不同取值的个数。
# min-score: 50
# max-score: 90
import numpy as np


class LaplaceNaiveBayes:
    def __init__(self, alpha=1.0):
        self.alpha = alpha

    def fit(self, feature, label):
        self.feature, self.label, self.classes = feature, label, np.unique(label)

    def predict_proba(self, feature):
        a = self.alpha
        scores = np.zeros((len(feature), len(self.classes)))
        for k, c in enumerate(self.classes):
            rows = self.feature[self.label == c]
            scores[:, k] = (len(rows) + a) / (len(self.label) + a * len(self.classes))
            for j in range(feature.shape[1]):
                kinds = self.feature[:, j].max() + 1
                counts = (feature[:, [j]] == rows[:, j]).sum(axis=1)
                scores[:, k] *= (counts + a) / (len(rows) + a * kinds)
        return scores / scores.sum(axis=1, keepdims=True)

    def predict(self, feature):
        return self.classes[self.predict_proba(feature).argmax(axis=1)]

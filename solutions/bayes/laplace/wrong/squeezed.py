# mistake: Your result is a bare number when there is one test sample; return a list or array even then.
# mistake.zh: 只有一个测试样本时，你返回的是单独一个数；这时也应当返回列表或数组。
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
                kinds = len(set(self.feature[:, j]))
                counts = (feature[:, [j]] == rows[:, j]).sum(axis=1)
                scores[:, k] *= (counts + a) / (len(rows) + a * kinds)
        return scores / scores.sum(axis=1, keepdims=True)

    def predict(self, feature):
        return np.squeeze(self.classes[self.predict_proba(feature).argmax(axis=1)])

# mistake: Your results match adding the number of values to the denominator; multiply that number by alpha first.
# mistake.zh: 你的结果像是在分母上直接加了取值的个数；这个数要先乘以 alpha。
# max-score: 25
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
                scores[:, k] *= (counts + a) / (len(rows) + kinds)
        return scores / scores.sum(axis=1, keepdims=True)

    def predict(self, feature):
        return self.classes[self.predict_proba(feature).argmax(axis=1)]

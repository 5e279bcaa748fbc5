# mistake: Your results are positions in the sorted list of classes, not the labels, which need not be 0, 1, 2, ….
# mistake.zh: 你返回的是类别排序后的位置，而不是标签本身；标签不一定是 0、1、2……
# min-score: 50
# max-score: 90
import numpy as np


class GaussianNaiveBayes:
    def fit(self, feature, label):
        self.feature, self.label, self.classes = feature, label, np.unique(label)

    def predict_proba(self, feature):
        scores = np.zeros((len(feature), len(self.classes)))
        for k, c in enumerate(self.classes):
            rows = self.feature[self.label == c]
            mean, var = rows.mean(axis=0), rows.var(axis=0, ddof=1)
            densities = np.exp(-(feature - mean) ** 2 / (2 * var)) / np.sqrt(2 * np.pi * var)
            scores[:, k] = len(rows) / len(self.label) * densities.prod(axis=1)
        return scores / scores.sum(axis=1, keepdims=True)

    def predict(self, feature):
        return self.predict_proba(feature).argmax(axis=1)

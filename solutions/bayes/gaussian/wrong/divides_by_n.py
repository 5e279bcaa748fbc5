# mistake: Your results match a variance that divides by N, as NumPy's does by default; here it divides by N - 1.
# mistake.zh: 你的结果与方差除以 N（NumPy 的默认做法）一致；本关的方差要除以 N - 1。
# max-score: 10
import numpy as np


class GaussianNaiveBayes:
    def fit(self, feature, label):
        self.feature, self.label, self.classes = feature, label, np.unique(label)

    def predict_proba(self, feature):
        scores = np.zeros((len(feature), len(self.classes)))
        for k, c in enumerate(self.classes):
            rows = self.feature[self.label == c]
            mean, var = rows.mean(axis=0), rows.var(axis=0)
            densities = np.exp(-(feature - mean) ** 2 / (2 * var)) / np.sqrt(2 * np.pi * var)
            scores[:, k] = len(rows) / len(self.label) * densities.prod(axis=1)
        return scores / scores.sum(axis=1, keepdims=True)

    def predict(self, feature):
        return self.classes[self.predict_proba(feature).argmax(axis=1)]

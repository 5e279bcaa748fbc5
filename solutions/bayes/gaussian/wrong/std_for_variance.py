# mistake: Your results match using the standard deviation where the density has the variance, which is its square.
# mistake.zh: 你的结果像是在密度公式中把标准差当成了方差；方差是标准差的平方。
# max-score: 10
import numpy as np


class GaussianNaiveBayes:
    def fit(self, feature, label):
        self.feature, self.label, self.classes = feature, label, np.unique(label)

    def predict_proba(self, feature):
        scores = np.zeros((len(feature), len(self.classes)))
        for k, c in enumerate(self.classes):
            rows = self.feature[self.label == c]
            mean, var = rows.mean(axis=0), rows.std(axis=0, ddof=1)
            densities = np.exp(-(feature - mean) ** 2 / (2 * var)) / np.sqrt(2 * np.pi * var)
            scores[:, k] = len(rows) / len(self.label) * densities.prod(axis=1)
        return scores / scores.sum(axis=1, keepdims=True)

    def predict(self, feature):
        return self.classes[self.predict_proba(feature).argmax(axis=1)]

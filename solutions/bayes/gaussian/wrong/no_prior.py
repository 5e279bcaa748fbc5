# mistake: Your results match the densities alone; here each class's product is also multiplied by its prior.
# mistake.zh: 你的结果与只用密度连乘一致；每个类别的连乘结果还要乘以它的先验概率。
# max-score: 10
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
            scores[:, k] = densities.prod(axis=1)
        return scores / scores.sum(axis=1, keepdims=True)

    def predict(self, feature):
        return self.classes[self.predict_proba(feature).argmax(axis=1)]

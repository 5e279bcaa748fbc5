# mistake: Your predict_proba gives the scores; divide each row by its sum to get the posteriors.
# mistake.zh: 你的 predict_proba 返回的是得分；每一行还要除以该行之和，才是后验概率。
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
            scores[:, k] = len(rows) / len(self.label) * densities.prod(axis=1)
        return scores

    def predict(self, feature):
        return self.classes[self.predict_proba(feature).argmax(axis=1)]

# mistake: Your results match a density without the factor before the exponential; it depends on the class's variance, so it does not cancel.
# mistake.zh: 你的结果像是漏掉了密度公式中指数前面的系数；它与各类别的方差有关，不能约掉。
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
            densities = np.exp(-(feature - mean) ** 2 / (2 * var))
            scores[:, k] = len(rows) / len(self.label) * densities.prod(axis=1)
        return scores / scores.sum(axis=1, keepdims=True)

    def predict(self, feature):
        return self.classes[self.predict_proba(feature).argmax(axis=1)]

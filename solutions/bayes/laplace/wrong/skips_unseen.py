# mistake: Your results match skipping a value that training never saw; here it goes through the formula with a count of 0.
# mistake.zh: 你的结果像是跳过了训练时没见过的取值；应当把它的计数当作 0 代入公式。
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
                seen = np.isin(feature[:, j], self.feature[:, j])
                scores[seen, k] *= (counts[seen] + a) / (len(rows) + a * kinds)
        return scores / scores.sum(axis=1, keepdims=True)

    def predict(self, feature):
        return self.classes[self.predict_proba(feature).argmax(axis=1)]

# mistake: Your results match priors that are not smoothed; here alpha is added to each class's count too.
# mistake.zh: 你的结果与先验概率未做平滑一致；本关每个类别的样本数也要加上 alpha。
# max-score: 10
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
            scores[:, k] = len(rows) / len(self.label)
            for j in range(feature.shape[1]):
                kinds = len(set(self.feature[:, j]))
                counts = (feature[:, [j]] == rows[:, j]).sum(axis=1)
                scores[:, k] *= (counts + a) / (len(rows) + a * kinds)
        return scores / scores.sum(axis=1, keepdims=True)

    def predict(self, feature):
        return self.classes[self.predict_proba(feature).argmax(axis=1)]

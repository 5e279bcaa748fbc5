# mistake: Your results match Laplace smoothing; this level uses the counts as they are.
# mistake.zh: 你的结果与使用拉普拉斯平滑一致；本关应直接使用原始计数。
# max-score: 50
import numpy as np


class NaiveBayesClassifier:
    def fit(self, feature, label):
        self.feature, self.label = feature, label

    def predict(self, feature):
        classes = np.unique(self.label)
        kinds = np.array([len(set(column)) for column in self.feature.T])
        result = []
        for row in feature:
            scores = []
            for c in classes:
                rows = self.feature[self.label == c]
                shares = ((rows == row).sum(axis=0) + 1) / (len(rows) + kinds)
                scores.append(len(rows) / len(self.label) * shares.prod())
            result.append(classes[np.argmax(scores)])
        return result

# mistake: Your result is a bare number when there is one test sample; return a list or array even then.
# mistake.zh: 只有一个测试样本时，你返回的是单独一个数；这时也应当返回列表或数组。
# min-score: 50
# max-score: 90
import numpy as np


class NaiveBayesClassifier:
    def fit(self, feature, label):
        self.feature, self.label = feature, label

    def predict(self, feature):
        classes = np.unique(self.label)
        result = []
        for row in feature:
            scores = []
            for c in classes:
                rows = self.feature[self.label == c]
                shares = (rows == row).sum(axis=0) / len(rows)
                scores.append(len(rows) / len(self.label) * shares.prod())
            result.append(classes[np.argmax(scores)])
        return np.squeeze(result)

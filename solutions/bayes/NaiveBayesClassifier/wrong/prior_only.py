# mistake: Your results are always the commonest class; the sample's features must count too.
# mistake.zh: 你的结果总是样本最多的那个类别；还要把样本的特征考虑进去。
# max-score: 5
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
                scores.append(len(rows) / len(self.label))
            result.append(classes[np.argmax(scores)])
        return result

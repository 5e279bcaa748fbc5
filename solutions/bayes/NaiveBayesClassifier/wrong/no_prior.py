# mistake: Your results match the likelihoods alone; here each class's product is also multiplied by its prior.
# mistake.zh: 你的结果与只比较似然一致；每个类别的连乘结果还要乘以它的先验概率。
# max-score: 40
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
                scores.append(shares.prod())
            result.append(classes[np.argmax(scores)])
        return result

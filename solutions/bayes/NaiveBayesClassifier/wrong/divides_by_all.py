# mistake: Your results match dividing each count by the number of all samples; a conditional probability divides by the size of the class.
# mistake.zh: 你的结果像是用样本总数去除各个计数；条件概率的分母应当是该类别的样本数。
# max-score: 35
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
                shares = (rows == row).sum(axis=0) / len(self.label)
                scores.append(len(rows) / len(self.label) * shares.prod())
            result.append(classes[np.argmax(scores)])
        return result

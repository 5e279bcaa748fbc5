# mistake: Your results match skipping a value that a class never has; here its probability is 0, and so is that class's score.
# mistake.zh: 你的结果像是跳过了某个类别中没出现过的取值；它的概率应当是 0，该类别的得分也随之为 0。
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
                scores.append(len(rows) / len(self.label) * shares[shares > 0].prod())
            result.append(classes[np.argmax(scores)])
        return result

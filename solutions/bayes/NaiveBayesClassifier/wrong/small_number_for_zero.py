# mistake: Your results match using a small probability, such as 0.01, for a count of zero; here it is 0, and rules the class out.
# mistake.zh: 你的结果与用 0.01 之类的小概率代替零计数一致；本关中该概率就是 0，这个类别会被排除。
# min-score: 50
# max-score: 90
import numpy as np


class NaiveBayesClassifier(object):
    def __init__(self):
        self.label_prob = {}
        self.condition_prob = {}

    def fit(self, feature, label):
        self.X, self.y = feature, label

    def predict(self, feature):
        return [max(set(self.y), key=lambda c: (self.y == c).mean() * np.prod(np.maximum((self.X[self.y == c] == x).mean(0), 0.01))) for x in feature]

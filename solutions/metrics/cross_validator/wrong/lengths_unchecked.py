# mistake: Your code goes on when the features and the labels differ in length. It should raise ValueError.
# mistake.zh: 特征与标签的长度不同时，你的代码仍会继续计算，此时应当抛出 ValueError。
# min-score: 50
# max-score: 90
import numpy as np


class CrossValidator(object):
    def __init__(self, n_folds=5):
        if n_folds < 2:
            raise ValueError('there must be at least 2 folds')
        self.n_folds = n_folds

    def split(self, n_samples):
        if n_samples < self.n_folds:
            raise ValueError('there are fewer samples than folds')
        rows = np.arange(n_samples)
        return [(np.setdiff1d(rows, test), test) for test in np.array_split(rows, self.n_folds)]

    def evaluate(self, classify, feature, label):
        scores = []
        for train, test in self.split(len(label)):
            predicted = classify(feature[train], label[train], feature[test])
            scores.append(np.mean(predicted == label[test]))
        return scores

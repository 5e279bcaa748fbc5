# mistake: Your class accepts a single fold, which leaves nothing to train on.
# mistake.zh: 你的类允许只分一折，那样就没有样本可供训练了。
# min-score: 50
# max-score: 90
import numpy as np


class CrossValidator(object):
    def __init__(self, n_folds=5):
        if n_folds < 1:
            raise ValueError('there must be at least 2 folds')
        self.n_folds = n_folds

    def split(self, n_samples):
        if n_samples < self.n_folds:
            raise ValueError('there are fewer samples than folds')
        rows = np.arange(n_samples)
        return [(np.setdiff1d(rows, test), test) for test in np.array_split(rows, self.n_folds)]

    def evaluate(self, classify, feature, label):
        if len(feature) != len(label):
            raise ValueError('each sample needs one label')
        scores = []
        for train, test in self.split(len(label)):
            predicted = classify(feature[train], label[train], feature[test])
            scores.append(np.mean(predicted == label[test]))
        return scores

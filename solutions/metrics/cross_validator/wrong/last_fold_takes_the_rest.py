# mistake: Your last fold takes all the samples that are left over. Give one each to the first folds.
# mistake.zh: 你把多出来的样本全放进了最后一折，应当给靠前的几折各分一个。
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
        cuts = np.arange(1, self.n_folds) * (n_samples // self.n_folds)
        return [(np.setdiff1d(rows, test), test) for test in np.split(rows, cuts)]

    def evaluate(self, classify, feature, label):
        if len(feature) != len(label):
            raise ValueError('each sample needs one label')
        scores = []
        for train, test in self.split(len(label)):
            predicted = classify(feature[train], label[train], feature[test])
            scores.append(np.mean(predicted == label[test]))
        return scores

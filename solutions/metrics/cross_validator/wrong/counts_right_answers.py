# mistake: Your scores count the right predictions. The accuracy is their share of the fold.
# mistake.zh: 你返回的是预测正确的个数，准确率应当是它在这一折中所占的比例。
# max-score: 60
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
        if len(feature) != len(label):
            raise ValueError('each sample needs one label')
        scores = []
        for train, test in self.split(len(label)):
            predicted = classify(feature[train], label[train], feature[test])
            scores.append(np.sum(predicted == label[test]))
        return scores

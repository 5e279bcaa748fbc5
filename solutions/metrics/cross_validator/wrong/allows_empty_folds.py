# mistake: With fewer samples than folds, your code makes empty folds. It should raise ValueError.
# mistake.zh: 样本数少于折数时，你的代码会分出空的折，此时应当抛出 ValueError。
# min-score: 50
# max-score: 90
import numpy as np


class CrossValidator(object):
    def __init__(self, n_folds=5):
        if n_folds < 2:
            raise ValueError('there must be at least 2 folds')
        self.n_folds = n_folds

    def split(self, n_samples):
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

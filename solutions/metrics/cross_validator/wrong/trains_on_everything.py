# mistake: Your training rows include the test fold. A classifier must not see the samples that it is tested on.
# mistake.zh: 你的训练集包含了用来测试的那一折。分类器不能事先见到测试样本。
# max-score: 0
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
        return [(rows, test) for test in np.array_split(rows, self.n_folds)]

    def evaluate(self, classify, feature, label):
        if len(feature) != len(label):
            raise ValueError('each sample needs one label')
        scores = []
        for train, test in self.split(len(label)):
            predicted = classify(feature[train], label[train], feature[test])
            scores.append(np.mean(predicted == label[test]))
        return scores

import numpy as np


class BadInput(ValueError):
    pass


def require(condition):
    if not condition:
        raise BadInput('cannot cross-validate')


class CrossValidator:
    def __init__(self, n_folds=5):
        require(n_folds >= 2)
        self.n_folds = n_folds

    def split(self, n_samples):
        require(n_samples >= self.n_folds)
        fold = np.sort(np.arange(n_samples) % self.n_folds)
        return tuple([np.where(fold != k)[0], np.where(fold == k)[0]] for k in range(self.n_folds))

    def evaluate(self, classify, feature, label):
        require(feature.shape[0] == label.size)
        return np.array([
            1 - (classify(feature[a], label[a], feature[b]) != label[b]).mean()
            for a, b in self.split(label.size)
        ])

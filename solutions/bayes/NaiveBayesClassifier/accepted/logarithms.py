import numpy as np


class NaiveBayesClassifier:
    def fit(self, X, y):
        self.classes, sizes = np.unique(y, return_counts=True)
        counts = np.zeros((len(sizes), X.shape[1], X.max() + 1))
        np.add.at(counts, (np.searchsorted(self.classes, y)[:, None], np.arange(X.shape[1]), X), 1)
        self.log_prior = np.log2(sizes / len(y))
        self.log_table = np.log2(counts / sizes[:, None, None] + 1e-10)
        return self

    def predict(self, X):
        totals = self.log_table[:, np.arange(X.shape[1]), X].sum(axis=2).T + self.log_prior
        return self.classes[totals.argmax(axis=1)]

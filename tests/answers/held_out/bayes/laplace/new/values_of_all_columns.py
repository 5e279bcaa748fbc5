# Counts the different values in the whole table, not in each column.
import numpy as np


class LaplaceNaiveBayes(object):
    def __init__(self, alpha=1.0):
        self.alpha = alpha

    def fit(self, feature, label):
        self.classes = np.unique(label)
        self.groups = [feature[label == c] for c in self.classes]
        self.S = len(np.unique(feature))
        self.m = len(label)

    def predict_proba(self, feature):
        a = self.alpha
        out = np.zeros((len(feature), len(self.classes)))
        for i, x in enumerate(feature):
            for k, rows in enumerate(self.groups):
                prior = (len(rows) + a) / (self.m + len(self.classes) * a)
                shares = ((rows == x).sum(axis=0) + a) / (len(rows) + self.S * a)
                out[i, k] = prior * shares.prod()
            out[i] /= out[i].sum()
        return out

    def predict(self, feature):
        return self.classes[np.argmax(self.predict_proba(feature), axis=1)]

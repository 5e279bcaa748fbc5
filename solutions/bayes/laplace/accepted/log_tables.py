import numpy as np
from scipy.special import softmax


class LaplaceNaiveBayes:
    def __init__(self, alpha=1.0):
        self.alpha = alpha

    def fit(self, feature, label):
        self.classes, y = np.unique(label, return_inverse=True)
        sizes = np.bincount(y)
        self.prior = np.log((sizes + self.alpha) / (sizes + self.alpha).sum())
        self.tables = []
        for column in feature.T:
            values, x = np.unique(column, return_inverse=True)
            table = np.full((len(values) + 1, len(sizes)), float(self.alpha))  # last row: unseen
            np.add.at(table, (x, y), 1)
            self.tables.append((list(values), np.log(table / table[:-1].sum(axis=0) + 1e-10)))
        return self

    def predict_proba(self, feature):
        total = self.prior
        for j, (values, table) in enumerate(self.tables):
            feature[:, j] = [values.index(v) if v in values else -1 for v in feature[:, j]]
            total = total + table[feature[:, j]]
        return softmax(total, axis=1)

    def predict(self, feature):
        return self.classes[np.argmax(self.predict_proba(feature), axis=1)]

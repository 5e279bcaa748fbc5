import numpy as np
from scipy.stats import entropy


def calcInfoGain(feature, label, index):
    #*********Begin*********#

    #*********End*********#
    return gain


class DecisionTree(object):
    def __init__(self):
        self.tree = {}

    def remainder(self, column, y):
        return sum((column == v).sum() * entropy(np.bincount(y[column == v])) for v in set(column))

    def build(self, X, y, names, parent):
        if len(y) == 0:
            return parent
        most = np.bincount(y).argmax()
        if (y == most).all() or (X == X[0]).all():
            return most
        at = np.argmin([self.remainder(column, y) for column in X.T])
        rest, others = np.delete(X, at, axis=1), np.delete(names, at)
        children = {v: self.build(rest[X[:, at] == v], y[X[:, at] == v], others, most) for v in self.values[names[at]]}
        return names[at], children, most

    def fit(self, feature, label):
        self.values = [set(column) for column in feature.T]
        self.tree = self.build(feature, label, np.arange(feature.shape[1]), None)

    def predict(self, feature):
        out = np.zeros(len(feature))
        for i, x in enumerate(feature):
            node = self.tree
            while isinstance(node, tuple):
                node = node[1].get(x[node[0]], node[2])
            out[i] = node
        return out

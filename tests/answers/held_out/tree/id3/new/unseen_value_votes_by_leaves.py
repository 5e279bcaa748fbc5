# A value with no branch gets the commonest label among the leaves below, not among the node's training samples.
import numpy as np


def ent(y):
    p = np.unique(y, return_counts=True)[1] / len(y)
    return -(p * np.log2(p)).sum()


def leaves(t):
    if not isinstance(t, tuple):
        return [t]
    return [c for sub in t[1].values() for c in leaves(sub)]


class DecisionTree(object):
    def build(self, x, y, cols):
        if len(set(y)) == 1 or not cols:
            return np.bincount(y).argmax()
        rest = [sum((x[:, j] == v).mean() * ent(y[x[:, j] == v]) for v in set(x[:, j])) for j in cols]
        j = cols[int(np.argmin(rest))]
        others = [c for c in cols if c != j]
        return j, {v: self.build(x[x[:, j] == v], y[x[:, j] == v], others) for v in set(x[:, j])}

    def fit(self, feature, label):
        self.tree = self.build(feature, label, list(range(feature.shape[1])))

    def predict(self, feature):
        predict = []
        for row in feature:
            t = self.tree
            while isinstance(t, tuple) and row[t[0]] in t[1]:
                t = t[1][row[t[0]]]
            predict.append(np.bincount(leaves(t)).argmax())
        return np.array(predict)

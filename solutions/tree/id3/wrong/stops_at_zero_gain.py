# mistake: Your results match stopping when the best gain is 0; split anyway, since a later feature may still separate the classes.
# mistake.zh: 你的结果像是最大增益为 0 时就停止了；此时仍要划分，后面的特征还可能把类别分开。
# min-score: 50
# max-score: 90
import numpy as np


def entropy(labels):
    p = np.unique(labels, return_counts=True)[1] / len(labels)
    return -np.sum(p * np.log2(p))


def gain(column, label):
    return entropy(label) - sum(np.mean(column == v) * entropy(label[column == v]) for v in set(column))


def majority(label):
    return np.bincount(label).argmax()


class DecisionTree:
    def grow(self, x, y, unused):
        if len(set(y)) == 1 or not unused:
            return majority(y)
        best = max(unused, key=lambda j: gain(x[:, j], y))
        if gain(x[:, best], y) < 1e-9:
            return majority(y)
        rest = [j for j in unused if j != best]
        branches = {v: self.grow(x[x[:, best] == v], y[x[:, best] == v], rest) for v in set(x[:, best])}
        return best, branches, majority(y)

    def fit(self, feature, label):
        self.tree = self.grow(feature, label, list(range(feature.shape[1])))

    def predict(self, feature):
        predict = []
        for row in feature:
            node = self.tree
            while isinstance(node, tuple):
                column, branches, default = node
                node = branches.get(row[column], default)
            predict.append(node)
        return predict

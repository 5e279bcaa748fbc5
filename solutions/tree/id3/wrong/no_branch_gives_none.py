# mistake: Your results have no label for a value that has no branch; such a sample gets the majority of the node where it stops.
# mistake.zh: 遇到没有对应分支的取值时，你的结果没有给出标签；这样的样本应取它停下的那个结点的多数类。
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
                node = branches.get(row[column])
            predict.append(node)
        return predict

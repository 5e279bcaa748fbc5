# mistake: Your results match choosing features by the Gini index; ID3 uses the information gain.
# mistake.zh: 你的结果与按基尼指数选择特征一致；ID3 用的是信息增益。
# max-score: 65
import numpy as np


def impurity(labels):
    p = np.unique(labels, return_counts=True)[1] / len(labels)
    return 1 - np.sum(p ** 2)


def gain(column, label):
    return impurity(label) - sum(np.mean(column == v) * impurity(label[column == v]) for v in set(column))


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
                node = branches.get(row[column], default)
            predict.append(node)
        return predict

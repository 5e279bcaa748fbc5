# mistake: Your results rank the features once, on the whole training set; compute the gains again on each node's own samples.
# mistake.zh: 你的结果像是只在整个训练集上给特征排了一次序；每个结点都要用自己的样本重新计算增益。
# max-score: 60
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
        best = max(unused, key=lambda j: self.gains[j])
        rest = [j for j in unused if j != best]
        branches = {v: self.grow(x[x[:, best] == v], y[x[:, best] == v], rest) for v in set(x[:, best])}
        return best, branches, majority(y)

    def fit(self, feature, label):
        self.gains = [gain(column, label) for column in feature.T]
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

# mistake: Your `fit` grows the tree, but never calls `post_cut` to prune it.
# mistake.zh: 你的 `fit` 生成了树，却没有调用 `post_cut` 剪枝。
# max-score: 40
import copy
import math

import numpy as np


class DecisionTree(object):
    def __init__(self):
        self.tree = {}

    def calcInfoGain(self, feature, label, index):
        def bits(ys):
            return -sum(ys.count(y) / len(ys) * math.log2(ys.count(y) / len(ys)) for y in set(ys))
        parts = {}
        for row, y in zip(feature, label):
            parts.setdefault(row[index], []).append(y)
        return bits(list(label)) - sum(len(ys) / len(label) * bits(ys) for ys in parts.values())

    def getBestFeature(self, feature, label):
        gains = [self.calcInfoGain(feature, label, j) for j in range(len(feature[0]))]
        return gains.index(max(gains)) if max(gains) > 0 else 0

    def createTree(self, train_feature, train_label):
        x, y = np.array(train_feature), np.array(train_label)
        if len(set(y)) == 1 or x.shape[1] == 1 or len(np.unique(x, axis=0)) == 1:
            return max(y, key=list(y).count)
        j = self.getBestFeature(x, y)
        return {j: {v: self.createTree(x[x[:, j] == v], y[x[:, j] == v]) for v in set(x[:, j])}}

    def follow(self, node, row):
        for j in node if isinstance(node, dict) else ():
            return self.follow(node[j][row[j]], row)
        return node

    def calc_acc_val(self, the_tree, val_feature, val_label):
        return np.mean([self.follow(the_tree, row) == y for row, y in zip(val_feature, val_label)])

    def post_cut(self, val_feature, val_label):
        def places(branches, depth):
            for value, node in branches.items():
                if isinstance(node, dict):
                    yield depth, branches, value
                    yield from places(next(iter(node.values())), depth + 1)
        for _ in list(places({0: self.tree}, 0)):
            trial = {0: copy.deepcopy(self.tree)}
            _, branches, value = max(places(trial, 0), key=lambda place: place[0])
            leaves = next(iter(branches[value].values()))
            branches[value] = max(leaves, key=leaves.get)
            if self.calc_acc_val(trial[0], val_feature, val_label) > self.calc_acc_val(self.tree, val_feature, val_label):
                self.tree = trial[0]

    def fit(self, train_feature, train_label, val_feature, val_label):
        self.tree = self.createTree(train_feature, train_label)

    def predict(self, feature):
        return np.array([self.follow(self.tree, row) for row in feature])

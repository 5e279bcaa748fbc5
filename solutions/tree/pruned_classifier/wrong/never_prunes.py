# mistake: Your results match a tree that was not pruned with the validation set; `fit` must do that once the tree is grown.
# mistake.zh: 你的结果与没有用验证集剪枝的树一致；`fit` 生成树之后还要用验证集剪枝。
# max-score: 40
from collections import Counter
from copy import deepcopy

import numpy as np


class Node(dict):
    pass


class DecisionTree(object):
    def __init__(self):
        self.tree = {}

    def calcInfoGain(self, feature, label, index):
        def entropy(*columns):
            counts = np.array(list(Counter(zip(*columns)).values()))
            return np.log2(len(label)) - counts @ np.log2(counts) / len(label)

        column, label = np.asarray(feature)[:, index].tolist(), np.asarray(label).tolist()
        return entropy(label) + entropy(column) - entropy(column, label)

    def getBestFeature(self, feature, label):
        columns = np.flatnonzero(np.ptp(feature, axis=0)).tolist()
        return max(columns, key=lambda index: self.calcInfoGain(feature, label, index), default=0)

    def createTree(self, train_feature, train_label):
        x, y = np.asarray(train_feature), np.asarray(train_label)
        classes, counts = np.unique(y, return_counts=True)
        majority = classes[counts.argmax()].item()
        if len(classes) == 1 or (x == x[0]).all():
            return majority
        column = self.getBestFeature(x, y)
        node = Node({column: {}})
        node.label = majority
        for value in np.unique(x[:, column]).tolist():
            node[column][value] = self.createTree(x[x[:, column] == value], y[x[:, column] == value])
        return node

    def calc_acc_val(self, the_tree, val_feature, val_label):
        x, y = np.asarray(val_feature), np.asarray(val_label)
        if not isinstance(the_tree, dict):
            return np.mean(y == the_tree)
        (column, branches), = the_tree.items()
        right = 0
        for value in np.unique(x[:, column]):
            rows = x[:, column] == value
            subtree = branches[value] if value in branches else the_tree.label
            right += rows.sum() * self.calc_acc_val(subtree, x[rows], y[rows])
        return right / len(y)

    def post_cut(self, val_feature, val_label):
        def prune(node, x, y):
            if not isinstance(node, dict) or len(y) == 0:
                return node
            (column, branches), = node.items()
            for value in branches:
                rows = x[:, column] == value
                branches[value] = prune(branches[value], x[rows], y[rows])
            gain = self.calc_acc_val(node.label, x, y) - self.calc_acc_val(node, x, y)
            return node.label if gain > 1e-9 else node

        self.tree = prune(deepcopy(self.tree), np.asarray(val_feature), np.asarray(val_label))

    def fit(self, train_feature, train_label, val_feature, val_label):
        self.tree = self.createTree(train_feature, train_label)

    def predict(self, feature):
        predict = []
        for row in feature:
            node = self.tree
            while isinstance(node, dict):
                column = next(iter(node))
                node = node[column][row[column]]
            predict.append(node)
        predict = np.array(predict)
        return predict

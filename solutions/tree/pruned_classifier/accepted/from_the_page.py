#encoding=utf8
from collections import Counter
from copy import deepcopy

import numpy as np


class Node(dict):
    '''An inner node, {column: {value: subtree, ...}}. Its attribute label is its training majority.'''


class DecisionTree(object):
    def __init__(self):
        # A leaf is a label, and any other node is {column: {value: subtree, ...}}.
        self.tree = {}

    def calcInfoGain(self, feature, label, index):
        '''Return the information gain of column index, in bits.'''
        def entropy(*columns):
            counts = np.array(list(Counter(zip(*columns)).values()))
            return np.log2(len(label)) - counts @ np.log2(counts) / len(label)

        column, label = np.asarray(feature)[:, index].tolist(), np.asarray(label).tolist()
        return entropy(label) + entropy(column) - entropy(column, label)

    def getBestFeature(self, feature, label):
        '''Return the column with the largest gain, among those that have several values.'''
        columns = np.flatnonzero(np.ptp(feature, axis=0)).tolist()
        return max(columns, key=lambda index: self.calcInfoGain(feature, label, index), default=0)

    def createTree(self, train_feature, train_label):
        '''Return the full ID3 tree. This does not change self.tree.'''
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
        '''Return the share of these samples that the_tree gets right.'''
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
        '''Prune self.tree from the bottom up, wherever a leaf does better. Returns nothing.'''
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
        '''
        Grow the tree, keep it in self.tree, and prune it.
        input:
            train_feature(ndarray): the training features, shape (m, n)
            train_label(ndarray): the training labels, shape (m,)
            val_feature(ndarray): the validation features, shape (v, n)
            val_label(ndarray): the validation labels, shape (v,)
        '''
        #*********Begin*********#
        self.tree = self.createTree(train_feature, train_label)
        self.post_cut(val_feature, val_label)
        #*********End*********#

    def predict(self, feature):
        '''
        input:
            feature(ndarray): the features to classify, shape (t, n)
        output:
            predict(ndarray): the predicted labels, shape (t,)
        '''
        #*********Begin*********#
        predict = []
        for row in feature:
            node = self.tree
            while isinstance(node, dict):
                column = next(iter(node))
                node = node[column][row[column]]
            predict.append(node)
        #*********End*********#
        return predict

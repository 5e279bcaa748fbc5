#encoding=utf8
from collections import Counter
from copy import deepcopy

import numpy as np


class Node(dict):
    '''内部结点，形如 {列号: {取值: 子树, ...}}。属性 label 是它的训练多数类。'''


class DecisionTree(object):
    def __init__(self):
        # 叶结点就是标签，其他结点形如 {列号: {取值: 子树, ...}}。
        self.tree = {}

    def calcInfoGain(self, feature, label, index):
        '''返回第 index 列的信息增益，单位为比特。'''
        def entropy(*columns):
            counts = np.array(list(Counter(zip(*columns)).values()))
            return np.log2(len(label)) - counts @ np.log2(counts) / len(label)

        column, label = np.asarray(feature)[:, index].tolist(), np.asarray(label).tolist()
        return entropy(label) + entropy(column) - entropy(column, label)

    def getBestFeature(self, feature, label):
        '''在取值不止一个的列中，返回信息增益最大的那一列。'''
        columns = np.flatnonzero(np.ptp(feature, axis=0)).tolist()
        return max(columns, key=lambda index: self.calcInfoGain(feature, label, index), default=0)

    def createTree(self, train_feature, train_label):
        '''返回完整的 ID3 决策树，不会改动 self.tree。'''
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
        '''返回 the_tree 在这些样本上的正确率。'''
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
        '''自底向上对 self.tree 剪枝：换成叶结点更好就剪。没有返回值。'''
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
        生成决策树，保存在 self.tree 中，再剪枝。
        输入:
            train_feature(ndarray): 训练样本的特征，形状为 (m, n)
            train_label(ndarray): 训练样本的标签，形状为 (m,)
            val_feature(ndarray): 验证样本的特征，形状为 (v, n)
            val_label(ndarray): 验证样本的标签，形状为 (v,)
        '''
        #*********Begin*********#

        #*********End*********#

    def predict(self, feature):
        '''
        输入:
            feature(ndarray): 待分类样本的特征，形状为 (t, n)
        输出:
            predict(ndarray): 预测的标签，形状为 (t,)
        '''
        #*********Begin*********#

        #*********End*********#
        return predict

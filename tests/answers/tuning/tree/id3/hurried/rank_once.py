# fault: It ranks the features once on the whole training set, `order = sorted(...)`, instead of choosing anew at each node.
#encoding=utf8
import numpy as np


def calcInfoGain(feature, label, index):
    '''
    A helper, not graded here. Paste your own from the earlier level, or leave it empty.
    input:
        feature(ndarray): the features, shape (m, n)
        label(ndarray): the labels, shape (m,)
        index(int): which column of feature, counting from 0
    output:
        gain(float): the information gain of that column, in bits
    '''
    #*********Begin*********#
    def ent(y):
        p = np.unique(y, return_counts=True)[1] / len(y)
        return -np.sum(p * np.log2(p))
    col = feature[:, index]
    gain = ent(label)
    for v in set(col):
        gain -= np.mean(col == v) * ent(label[col == v])
    #*********End*********#
    return gain


class DecisionTree(object):
    def __init__(self):
        # The fitted tree, in any form you like. You may add methods of your own.
        self.tree = {}

    def fit(self, feature, label):
        '''
        Grow the tree, and keep it in self.tree.
        input:
            feature(ndarray): the training features, shape (m, n)
            label(ndarray): the training labels, shape (m,)
        '''
        #*********Begin*********#
        # 按信息增益排序
        order = sorted(range(feature.shape[1]), key=lambda j: -calcInfoGain(feature, label, j))
        def grow(X, y, depth):
            most = np.argmax(np.bincount(y))
            if depth == len(order) or len(set(y)) == 1:
                return (most, 0, {})
            j = order[depth]
            return (most, j, {v: grow(X[X[:, j] == v], y[X[:, j] == v], depth+1) for v in set(X[:, j])})
        self.tree = grow(feature, label, 0)
        #*********End*********#

    def predict(self, feature):
        '''
        input:
            feature(ndarray): the features to classify, shape (t, n)
        output:
            predict(ndarray): the predicted labels, shape (t,)
        '''
        #*********Begin*********#
        def walk(t, x):
            most, j, kids = t
            if x[j] in kids:
                return walk(kids[x[j]], x)
            return most
        predict = np.array([walk(self.tree, x) for x in feature])
        #*********End*********#
        return predict

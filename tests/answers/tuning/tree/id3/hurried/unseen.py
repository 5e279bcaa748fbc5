# fault: It assumes every test value has a branch, so `t = t[f][x[f]]` raises KeyError on an unseen value.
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
        def createTree(X, y, feats):
            if len(set(y)) == 1 or len(feats) == 0:
                return np.bincount(y).argmax()
            best = max(feats, key=lambda j: calcInfoGain(X, y, j))
            myTree = {best: {}}
            for v in set(X[:, best]):
                s = X[:, best] == v
                myTree[best][v] = createTree(X[s], y[s], [j for j in feats if j != best])
            return myTree
        self.tree = createTree(feature, label, list(range(feature.shape[1])))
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
        for x in feature:
            t = self.tree
            while isinstance(t, dict):
                f = list(t.keys())[0]
                t = t[f][x[f]]
            predict.append(t)
        #*********End*********#
        return predict

# fault: After `np.delete(X[s], b, axis=1)` the stored column numbers no longer match the full test row, and `max(y)` takes the largest label instead of the majority.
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
        def jianshu(X, y):
            node = {'label': max(y), 'f': None, 'son': {}}
            if len(set(y)) == 1 or X.shape[1] == 0:
                return node
            b = int(np.argmax([calcInfoGain(X, y, j) for j in range(X.shape[1])]))
            node['f'] = b
            for v in np.unique(X[:, b]):
                s = X[:, b] == v
                node['son'][v] = jianshu(np.delete(X[s], b, axis=1), y[s])
            return node
        self.tree = jianshu(feature, label)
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
        for r in feature:
            n = self.tree
            while n['f'] is not None and r[n['f']] in n['son']:
                n = n['son'][r[n['f']]]
            predict.append(n['label'])
        #*********End*********#
        return predict

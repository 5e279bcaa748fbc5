#encoding=utf8
import numpy as np


class CART(object):
    def __init__(self, max_depth=None):
        # The most splits from the root to a leaf; None for no limit.
        self.max_depth = max_depth
        # The fitted tree, in any form you like. You may add methods of your own.
        self.tree = None

    def fit(self, feature, label):
        '''
        Grow the tree, and keep it in self.tree.
        input:
            feature(ndarray): the training features, shape (m, n)
            label(ndarray): the training labels, shape (m,)
        '''
        #*********Begin*********#
        def gini(y):
            return 1 - ((np.unique(y, return_counts=True)[1] / len(y)) ** 2).sum()

        def grow(x, y, depth):
            questions = []
            if len(set(y)) > 1 and depth != self.max_depth:
                for j in range(x.shape[1]):
                    values = np.unique(x[:, j])
                    for s in (values[1:] + values[:-1]) / 2:
                        left = x[:, j] <= s
                        questions.append((left.sum() * gini(y[left]) + (~left).sum() * gini(y[~left]), j, s))
            if not questions:
                return np.bincount(y).argmax()
            _, j, s = min(questions)
            left = x[:, j] <= s
            return j, s, grow(x[left], y[left], depth + 1), grow(x[~left], y[~left], depth + 1)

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
        predict = []
        for row in feature:
            node = self.tree
            while isinstance(node, tuple):
                node = node[2] if row[node[0]] <= node[1] else node[3]
            predict.append(node)
        #*********End*********#
        return predict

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
        def impurity(y):
            # The Gini impurity, times the number of samples.
            return len(y) - np.sum(np.bincount(y) ** 2) / len(y)

        def grow(x, y, depth):
            splits = []
            if len(set(y)) > 1 and depth != self.max_depth:
                for j, column in enumerate(x.T):
                    values = np.unique(column)
                    for s in (values[:-1] + values[1:]) / 2:
                        left = column <= s
                        splits.append((impurity(y[left]) + impurity(y[~left]), j, s, left))
            if not splits:
                return np.argmax(np.bincount(y))
            _, j, s, left = min(splits)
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
                j, s, left, right = node
                node = left if row[j] <= s else right
            predict.append(node)
        predict = np.array(predict)
        #*********End*********#
        return predict

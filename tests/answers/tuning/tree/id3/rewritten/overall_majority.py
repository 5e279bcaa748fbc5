# exercise: tree/id3
import numpy as np


def calcInfoGain(feature, label, index):
    #*********Begin*********#
    p = np.unique(label, return_counts=True)[1] / len(label)
    gain = -p @ np.log2(p)
    for v in np.unique(feature[:, index]):
        n = np.unique(label[feature[:, index] == v], return_counts=True)[1]
        gain += n @ np.log2(n / n.sum()) / len(label)
    #*********End*********#
    return gain


class DecisionTree(object):
    def __init__(self):
        # The fitted tree, in any form you like. You may add methods of your own.
        self.tree = {}

    def fit(self, feature, label):
        #*********Begin*********#
        self.X, self.y = feature, label
        #*********End*********#

    def predict(self, feature):
        #*********Begin*********#
        predict = np.empty(len(feature), dtype=int)
        for i, q in enumerate(feature):
            X, y, todo = self.X, self.y, list(range(len(q)))
            while todo and y.min() != y.max():
                j = todo.pop(int(np.argmax([calcInfoGain(X, y, k) for k in todo])))
                same = X[:, j] == q[j]
                if not same.any():
                    y = self.y
                    break
                X, y = X[same], y[same]
            predict[i] = np.bincount(y).argmax()
        #*********End*********#
        return predict

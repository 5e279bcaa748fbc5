import numpy as np


class DecisionTree(object):
    def __init__(self):
        self.tree = {}

    def fit(self, feature, label):
        self.tree = feature, label

    def predict(self, feature):
        from collections import Counter
        from math import log
        def disorder(*columns):
            return sum(c * log(c) for c in Counter(zip(*columns)).values())
        def descend(row, x, y):
            varied = np.flatnonzero(np.ptp(x, axis=0))[::-1]
            if len(varied) and np.ptp(y):
                j = min(varied, key=lambda j: disorder(x[:, j]) - disorder(x[:, j], y))
                keep = x[:, j] == row[j]
                if keep.any():
                    return descend(row, x[keep], y[keep])
            return Counter(y[::-1].tolist()).most_common(1)[0][0]
        predict = [descend(row, *self.tree) for row in feature]
        return predict

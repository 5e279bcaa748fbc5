# mistake: Your results match a tree that is one split deeper than max_depth; with max_depth = 1, only the root splits.
# mistake.zh: 你的树比 max_depth 多划分了一层；max_depth 为 1 时只有根结点划分。
# max-score: 45
from collections import Counter

import numpy as np


def impurity(y):
    return 1 - sum((n / len(y)) ** 2 for n in Counter(y).values())


class CART:
    def __init__(self, max_depth=None):
        self.max_depth = max_depth

    def grow(self, x, y, depth):
        splits = []
        if len(set(y)) > 1 and (self.max_depth is None or depth <= self.max_depth):
            for j in range(x.shape[1]):
                values = sorted(set(x[:, j]))
                for low, high in zip(values, values[1:]):
                    a, b = y[x[:, j] <= low].tolist(), y[x[:, j] > low].tolist()
                    splits.append(((len(a) * impurity(a) + len(b) * impurity(b)) / len(y), j, (low + high) / 2))
        if not splits:
            return Counter(y).most_common(1)[0][0]
        _, j, s = min(splits)
        left = x[:, j] <= s
        return j, s, self.grow(x[left], y[left], depth + 1), self.grow(x[~left], y[~left], depth + 1)

    def fit(self, feature, label):
        self.tree = self.grow(feature, label, 0)

    def predict(self, feature):
        predict = []
        for row in feature:
            node = self.tree
            while isinstance(node, tuple):
                node = node[2] if row[node[0]] <= node[1] else node[3]
            predict.append(node)
        return predict

# mistake: Your results match cutting the sorted samples between two equal values, which no threshold can do; cut only where the value changes.
# mistake.zh: 你的结果像是在两个相等的取值之间切开了样本，而任何阈值都做不到这一点；只能在取值变化的地方切。
# min-score: 50
# max-score: 90
from collections import Counter

import numpy as np


def impurity(y):
    return 1 - sum((n / len(y)) ** 2 for n in Counter(y).values())


class CART:
    def __init__(self, max_depth=None):
        self.max_depth = max_depth

    def grow(self, x, y, depth):
        splits = []
        if len(set(y)) > 1 and (self.max_depth is None or depth < self.max_depth):
            for j in range(x.shape[1]):
                order = np.argsort(x[:, j], kind='stable')
                for i in range(1, len(y)):
                    a, b = y[order[:i]].tolist(), y[order[i:]].tolist()
                    splits.append(((len(a) * impurity(a) + len(b) * impurity(b)) / len(y), j, i))
        if not splits:
            return Counter(y).most_common(1)[0][0]
        _, j, i = min(splits)
        left = np.argsort(np.argsort(x[:, j], kind='stable')) < i
        s = (x[left, j].max() + x[~left, j].min()) / 2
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

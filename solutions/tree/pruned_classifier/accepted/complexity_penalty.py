# Splits by the gain ratio, and prunes by a price for each leaf, without the validation set.
from collections import Counter
from math import log2


def bits(values):
    return sum(n * log2(len(values) / n) for n in Counter(values).values())


class DecisionTree:
    def __init__(self, alpha=2.0, epsilon=0.1):
        self.alpha, self.epsilon = alpha, epsilon

    def grow(self, rows):
        """The subtree, and its cost."""
        labels = [row[-1] for row in rows]
        leaf = Counter(labels).most_common(1)[0][0], bits(labels) + self.alpha
        options = []
        for j in range(len(rows[0]) - 1):
            parts = {v: [row for row in rows if row[j] == v] for v in {row[j] for row in rows}}
            gain = bits(labels) - sum(bits([row[-1] for row in part]) for part in parts.values())
            if len(parts) > 1:
                options.append((gain / bits([row[j] for row in rows]), j, parts))
        if not options or max(options)[0] < self.epsilon:
            return leaf
        _, j, parts = max(options)
        below = {v: self.grow(part) for v, part in parts.items()}
        cost = sum(each[1] for each in below.values())
        return leaf if leaf[1] <= cost else ((j, {v: each[0] for v, each in below.items()}), cost)

    def fit(self, X, y, X_val, y_val):
        self.root = self.grow([[*row, label] for row, label in zip(X.tolist(), y.tolist())])[0]
        return self

    def predict(self, X):
        def walk(node, row):
            return walk(node[1][row[node[0]]], row) if isinstance(node, tuple) else float(node)
        return [walk(self.root, row) for row in X.tolist()]

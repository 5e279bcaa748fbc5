import math
from collections import Counter


def doubt(rows, j):
    sizes = Counter(row[j] for row in rows)
    cells = Counter((row[j], row[-1]) for row in rows)
    return -sum(n * math.log2(n / sizes[v] + 1e-10) for (v, _), n in cells.items())


class DecisionTree:
    """Grows only the path that each test sample takes."""

    def fit(self, X, y):
        self.rows = [row + [c] for row, c in zip(X.tolist(), y.tolist())]
        return self

    def one(self, x):
        rows, left = self.rows, list(range(len(x)))[::-1]
        while left and len({row[-1] for row in rows}) > 1:
            j = min(left, key=lambda j: doubt(rows, j))
            left.remove(j)
            below = [row for row in rows if row[j] == x[j]]
            if not below:
                break
            rows = below
        return Counter(row[-1] for row in reversed(rows)).most_common(1)[0][0]

    def predict(self, X):
        return [self.one(x) for x in X.tolist()]

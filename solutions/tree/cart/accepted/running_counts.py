import numpy as np


class CART:
    def __init__(self, depth=None):
        self.depth = np.inf if depth is None else depth

    def fit(self, X, y):
        classes, counts = np.unique(y, return_counts=True)
        self.label, self.sides = classes[counts.argmax()], None
        ranked = np.sort(X, axis=0)
        if len(classes) > 1 and self.depth > 0 and np.ptp(X, axis=0).any():
            below = (y[X.argsort(axis=0)[:-1], None] == classes).cumsum(axis=0)
            purity = sum((c**2).sum(axis=2) / c.sum(axis=2) for c in (below, counts - below))
            purity[ranked[1:] == ranked[:-1]] = -1
            i, self.j = np.unravel_index(purity.argmax(), purity.shape)
            self.s = ranked[i, self.j] + (ranked[i + 1, self.j] - ranked[i, self.j]) / 2
            right = X[:, self.j] > self.s
            self.sides = [CART(self.depth - 1).fit(X[rows], y[rows]) for rows in (~right, right)]
        return self

    def predict(self, X):
        if not self.sides:
            return np.full(len(X), float(self.label))
        return np.where(X[:, self.j] > self.s, self.sides[1].predict(X), self.sides[0].predict(X))

import numpy as np


def stump(X, y, weights):
    """As scikit-learn chooses one: by impurity, with the heavier label on each side."""
    found = []
    for j, column in enumerate(X.T):
        cuts = np.unique(column)[1:]
        sides = np.array([column < cuts[:, None], column >= cuts[:, None]])
        lean = sides @ (weights * y)
        purity = (lean ** 2 / (sides @ weights)).sum(axis=0)
        i = purity.argmax()
        found.append((purity[i], j, cuts[i], *np.where(lean[:, i] > 0, 1, -1)))
    return max(found)[1:]


class AdaBoost:
    def __init__(self, n_estimators=50, learning_rate=1.0):
        self.clf_num = n_estimators

    def fit(self, X, y):
        weights = np.ones(len(y))
        self.members = []
        for _ in range(self.clf_num):
            weights /= weights.sum()
            j, cut, low, high = stump(X, y, weights)
            missed = np.where(X[:, j] < cut, low, high) != y
            odds = (weights[~missed].sum() + 1e-16) / (weights[missed].sum() + 1e-16)
            self.members.append((0.5 * np.log(odds), j, cut, low, high))
            weights[missed] *= odds

    def predict(self, data):
        return -1.0 if sum(a * (low if data[j] < cut else high) for a, j, cut, low, high in self.members) < 0 else 1.0

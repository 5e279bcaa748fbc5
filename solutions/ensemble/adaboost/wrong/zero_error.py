# mistake: Your code divides by zero when a stump makes no mistake; keep the error above a tiny number, or stop with that stump.
# mistake.zh: 当某个树桩一个样本也没分错时，你的代码会除以零；可以给误差设一个很小的下限，或者保留这个树桩并停止迭代。
# min-score: 50
# max-score: 90
import numpy as np


class AdaBoost:
    def __init__(self, n_estimators=50, learning_rate=1.0):
        self.clf_num = n_estimators

    def _G(self, column, y, weights):
        cuts = np.unique(column)[:-1]
        said = np.where(column > cuts[:, None], 1, -1)
        errors = (said != y) @ weights
        directs = np.where(errors < 0.5, 1, -1)
        i = np.minimum(errors, 1 - errors).argmin()
        clf = directs[i] * said[i]
        return float(weights[clf != y].sum()), cuts[i], directs[i], clf

    def fit(self, X, y):
        weights = np.full(len(y), 1 / len(y))
        self.stumps = []
        for _ in range(self.clf_num):
            found = [self._G(column, y, weights) for column in X.T]
            j = np.argmin([each[0] for each in found])
            error, v, direct, clf = found[j]
            a = 0.5 * np.log((1 - error) / error)
            self.stumps.append((a, j, v, direct))
            weights = weights * np.exp(-a * y * clf)
            weights /= weights.sum()

    def predict(self, data):
        total = sum(a * (direct if data[j] > v else -direct) for a, j, v, direct in self.stumps)
        return 1 if total > 0 else -1

# mistake: Your results match keeping the direction of the last threshold tried; save the direction together with the best threshold.
# mistake.zh: 你的结果像是保留了最后一个候选阈值的方向；方向应当和最优阈值一起保存。
# max-score: 40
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
        return float(weights[clf != y].sum()), cuts[i], directs[-1], clf

    def fit(self, X, y):
        weights = np.full(len(y), 1 / len(y))
        self.stumps = []
        for _ in range(self.clf_num):
            found = [self._G(column, y, weights) for column in X.T]
            j = np.argmin([each[0] for each in found])
            error, v, direct, clf = found[j]
            a = 0.5 * np.log((1 - error + 1e-10) / (error + 1e-10))
            self.stumps.append((a, j, v, direct))
            weights = weights * np.exp(-a * y * clf)
            weights /= weights.sum()

    def predict(self, data):
        total = sum(a * (direct if data[j] > v else -direct) for a, j, v, direct in self.stumps)
        return 1 if total > 0 else -1

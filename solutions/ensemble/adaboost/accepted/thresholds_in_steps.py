import math


class AdaBoost:
    def __init__(self, n_estimators=50, learning_rate=1.0):
        self.clf_num = n_estimators
        self.learning_rate = learning_rate

    def thresholds(self, column):
        steps = int((max(column) - min(column)) / self.learning_rate)
        tried = [min(column) + self.learning_rate * i for i in range(1, steps + 1)]
        return [v for v in tried if v not in column]

    def fit(self, data, labels):
        data, labels = data.tolist(), labels.tolist()
        weights = [1 / len(data)] * len(data)
        self.stumps = []
        for _ in range(self.clf_num):
            least = math.inf
            for j, column in enumerate(zip(*data)):
                for v in self.thresholds(column):
                    for sign in (1, -1):
                        said = [sign if x > v else -sign for x in column]
                        error = sum(w for w, h, y in zip(weights, said, labels) if h != y)
                        if error < least:
                            least, best, best_said = error, (j, v, sign), said
            if least == 0:
                self.stumps = [(1, *best)]
                break
            a = math.log((1 - least) / least) / 2
            self.stumps.append((a, *best))
            weights = [w * math.exp(-a * y * h) for w, h, y in zip(weights, best_said, labels)]
            total = sum(weights)
            weights = [w / total for w in weights]

    def predict(self, x):
        return 1 if sum(a * (sign if x[j] > v else -sign) for a, j, v, sign in self.stumps) >= 0 else -1

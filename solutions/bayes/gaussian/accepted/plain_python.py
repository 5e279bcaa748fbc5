import math
from statistics import NormalDist


class GaussianNaiveBayes:
    def __init__(self):
        self.curves, self.priors = {}, {}

    def fit(self, X, y):
        for c in sorted(set(y.tolist())):
            rows = [row for row, own in zip(X.tolist(), y) if own == c]
            self.priors[c] = len(rows) / len(y)
            self.curves[c] = [NormalDist.from_samples(column) for column in zip(*rows)]

    def score(self, row, c):
        logs = [math.log(curve.pdf(x) + 1e-10) for curve, x in zip(self.curves[c], row)]
        return self.priors[c] * math.exp(sum(logs))

    def predict_proba(self, X):
        table = [[self.score(row, c) for c in self.priors] for row in X.tolist()]
        return [[round(s / (sum(row) + 1e-10), 4) for s in row] for row in table]

    def predict(self, X):
        return [max(self.priors, key=lambda c: self.score(row, c)) for row in X.tolist()]

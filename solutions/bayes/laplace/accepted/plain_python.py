from collections import Counter


class LaplaceNaiveBayes:
    def __init__(self, alpha=1):
        self.a = alpha

    def fit(self, X, y):
        X, y = X.tolist(), y.tolist()
        self.sizes = Counter(y)
        self.kinds = [len(set(column)) for column in zip(*X)]
        self.counts = Counter((c, j, v) for row, c in zip(X, y) for j, v in enumerate(row))

    def scores(self, row):
        result = {}
        for c, size in sorted(self.sizes.items()):
            result[c] = (size + self.a) / (sum(self.sizes.values()) + self.a * len(self.sizes))
            for j, v in enumerate(row):
                result[c] *= (self.counts[c, j, v] + self.a) / (size + self.a * self.kinds[j])
        return result

    def predict_proba(self, X):
        rows = [self.scores(row).values() for row in X.tolist()]
        return [[round(s / (sum(row) + 1e-10), 4) for s in row] for row in rows]

    def predict(self, X):
        return [max(s, key=s.get) for s in map(self.scores, X.tolist())]

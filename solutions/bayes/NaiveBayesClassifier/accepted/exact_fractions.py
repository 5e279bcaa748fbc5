from collections import Counter
from fractions import Fraction
from math import prod


class NaiveBayesClassifier:
    def fit(self, feature, label):
        self.sizes = Counter(label.tolist())
        self.counts = Counter(
            (c, j, v) for row, c in zip(feature.tolist(), label.tolist()) for j, v in enumerate(row)
        )

    def score(self, row, c):
        size = self.sizes[c]
        return size * prod(Fraction(self.counts[c, j, v], size) for j, v in enumerate(row))

    def predict(self, feature):
        return [max((self.score(row, c), c) for c in self.sizes)[1] for row in feature.tolist()]

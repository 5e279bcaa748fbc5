from collections import Counter


class NaiveBayesClassifier(object):
    def fit(self, feature, label):
        self.total = len(label)
        self.sizes = Counter(label)
        self.counts = Counter()
        for row, c in zip(feature, label):
            self.counts.update((c, j, v) for j, v in enumerate(row))

    def score(self, row, c):
        p = self.sizes[c] / self.total
        for j, v in enumerate(row):
            p *= self.counts[c, j, v] / self.total
        return p

    def predict(self, feature):
        return [max(self.sizes, key=lambda c: self.score(row, c)) for row in feature]

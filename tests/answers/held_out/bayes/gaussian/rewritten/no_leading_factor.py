import math
import statistics


class GaussianNaiveBayes(object):
    def fit(self, feature, label):
        self.names = sorted(set(label))
        self.prior, self.stats = {}, {}
        for c in self.names:
            rows = [row.tolist() for row, y in zip(feature, label) if y == c]
            self.prior[c] = len(rows) / len(label)
            self.stats[c] = [(statistics.mean(v), statistics.stdev(v)) for v in zip(*rows)]

    def predict_proba(self, feature):
        table = []
        for row in feature:
            scores = []
            for c in self.names:
                z = sum(((x - mu) / sd) ** 2 for x, (mu, sd) in zip(row, self.stats[c]))
                scores.append(self.prior[c] * math.exp(-0.5 * z))
            table.append([s / sum(scores) for s in scores])
        return table

    def predict(self, feature):
        return [self.names[row.index(max(row))] for row in self.predict_proba(feature)]

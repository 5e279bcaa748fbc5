import math
from collections import Counter


class LaplaceNaiveBayes(object):
    def __init__(self, alpha=1.0):
        self.alpha = alpha

    def fit(self, feature, label):
        self.size = Counter(label)
        self.names = sorted(self.size)
        self.kinds = [len(set(column)) for column in zip(*feature)]
        self.seen = Counter((c, j, v) for row, c in zip(feature, label) for j, v in enumerate(row))

    def predict_proba(self, feature):
        table = []
        for row in feature:
            logs = []
            for c in self.names:
                s = math.log(self.size[c] + self.alpha)
                for j, v in enumerate(row):
                    s += math.log(self.seen[c, j, v] + self.alpha)
                    s -= math.log(self.size[c] + self.kinds[j])
                logs.append(s)
            total = sum(map(math.exp, logs))
            table.append([math.exp(s) / total for s in logs])
        return table

    def predict(self, feature):
        return [self.names[row.index(max(row))] for row in self.predict_proba(feature)]

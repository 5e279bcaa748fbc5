# Caps each density at 1, as if it were a probability.
# exercise: bayes/gaussian
import numpy as np


class GaussianNaiveBayes(object):
    def fit(self, feature, label):
        #*********Begin*********#
        self.names = sorted(set(label.tolist()))
        self.stats = []
        for y in self.names:
            rows = [r for r, l in zip(feature.tolist(), label) if l == y]
            curves = []
            for col in zip(*rows):
                mean = sum(col) / len(col)
                curves.append((mean, sum((v - mean) ** 2 for v in col) / (len(col) - 1)))
            self.stats.append((len(rows) / len(label), curves))
        #*********End*********#

    def predict_proba(self, feature):
        #*********Begin*********#
        import math
        result = []
        for x in feature.tolist():
            line = []
            for s, curves in self.stats:
                for v, (mean, var) in zip(x, curves):
                    s *= min(1.0, math.exp(-(v - mean) ** 2 / (2 * var)) / math.sqrt(2 * math.pi * var))
                line.append(s)
            result.append([s / sum(line) for s in line])
        return result
        #*********End*********#

    def predict(self, feature):
        #*********Begin*********#
        return [self.names[line.index(max(line))] for line in self.predict_proba(feature)]
        #*********End*********#

# Orders the columns by where each label first appears, not by label.
# exercise: bayes/laplace
import numpy as np


class LaplaceNaiveBayes(object):
    def __init__(self, alpha=1.0):
        # what is added to every count
        self.alpha = alpha

    def fit(self, feature, label):
        #*********Begin*********#
        self.byClass = {}
        for row, y in zip(feature.tolist(), label.tolist()):
            self.byClass.setdefault(y, []).append(row)
        self.names = list(self.byClass)
        self.kinds = [len(set(col)) for col in feature.T]
        self.m = len(label)
        #*********End*********#

    def predict_proba(self, feature):
        #*********Begin*********#
        a = self.alpha
        result = []
        for x in feature.tolist():
            line = []
            for y in self.names:
                rows = self.byClass[y]
                s = (len(rows) + a) / (self.m + a * len(self.names))
                for j, col in enumerate(zip(*rows)):
                    s *= (col.count(x[j]) + a) / (len(rows) + a * self.kinds[j])
                line.append(s)
            result.append([s / sum(line) for s in line])
        return result
        #*********End*********#

    def predict(self, feature):
        #*********Begin*********#
        return [self.names[line.index(max(line))] for line in self.predict_proba(feature)]
        #*********End*********#

# fault: a value missing from a class is skipped by `if x[j] in self.condition_prob[c][j]` (factor 1) instead of giving probability 0
import numpy as np
from collections import Counter
class NaiveBayesClassifier(object):
    def __init__(self):
        self.label_prob = {}
        self.condition_prob = {}
    def fit(self, feature, label):
        #*********Begin*********#
        for c, n in Counter(label).items():
            self.label_prob[c] = n / len(label)
            self.condition_prob[c] = [{v: t / n for v, t in Counter(col).items()} for col in feature[label == c].T]
        #*********End*********#
    def predict(self, feature):
        #*********Begin*********#
        out = []
        for x in feature:
            best, bp = None, -1
            for c in self.label_prob:
                p = self.label_prob[c]
                for j in range(len(x)):
                    if x[j] in self.condition_prob[c][j]:
                        p *= self.condition_prob[c][j][x[j]]
                if p > bp:
                    best, bp = c, p
            out.append(best)
        return out
        #*********End*********#

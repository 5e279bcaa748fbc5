from math import prod
from statistics import NormalDist

import numpy as np


class GaussianNaiveBayes(object):
    def fit(self, feature, label):
        self.models = {
            c: (label.tolist().count(c), [NormalDist.from_samples(v) for v in feature[label == c].T.tolist()])
            for c in sorted(set(label.tolist()))
        }

    def predict_proba(self, feature):
        scores = np.array(
            [[size * prod(map(NormalDist.pdf, curves, x)) for size, curves in self.models.values()] for x in feature]
        )
        return scores / scores.sum(1, keepdims=True)

    def predict(self, feature):
        return np.take(list(self.models), self.predict_proba(feature).argmax(1))

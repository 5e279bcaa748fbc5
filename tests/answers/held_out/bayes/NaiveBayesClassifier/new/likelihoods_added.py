# Adds the features' conditional probabilities instead of multiplying them.
import numpy as np


class NaiveBayesClassifier(object):
    def fit(self, feature, label):
        self.groups = {c: feature[label == c] for c in np.unique(label)}
        self.label_prob = {c: len(rows) / len(label) for c, rows in self.groups.items()}

    def predict(self, feature):
        result = []
        for x in feature:
            score = {}
            for c, rows in self.groups.items():
                score[c] = self.label_prob[c] * np.sum((rows == x).mean(axis=0))
            result.append(max(score, key=score.get))
        return np.array(result)

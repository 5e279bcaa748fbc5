# Counts a value across all columns, as if the same code meant the same thing in each.
# exercise: bayes/NaiveBayesClassifier
import numpy as np


class NaiveBayesClassifier(object):
    def __init__(self):
        # One way to keep what fit learns. You may use attributes of your own instead.
        # label_prob[c]: the prior of class c
        self.label_prob = {}
        # condition_prob[c][j][v]: the probability that feature j is v, within class c
        self.condition_prob = {}

    def fit(self, feature, label):
        #*********Begin*********#
        from collections import Counter
        self.size = Counter(label.tolist())
        self.hits = Counter((y, v) for row, y in zip(feature.tolist(), label.tolist()) for v in row)
        #*********End*********#

    def predict(self, feature):
        #*********Begin*********#
        answers = []
        for row in feature.tolist():
            score = {}
            for y, n in self.size.items():
                score[y] = n / sum(self.size.values())
                for v in row:
                    score[y] *= self.hits[y, v] / n
            answers.append(max(score, key=score.get))
        return answers
        #*********End*********#

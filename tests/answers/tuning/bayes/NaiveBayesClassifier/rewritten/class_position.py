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
        self.groups = [feature[label == c] for c in sorted(set(label))]
        #*********End*********#

    def predict(self, feature):
        #*********Begin*********#
        table = np.zeros((len(feature), len(self.groups)))
        for k, g in enumerate(self.groups):
            table[:, k] = len(g) * (feature[:, None, :] == g).mean(axis=1).prod(axis=1)
        return np.argmax(table, axis=1)
        #*********End*********#

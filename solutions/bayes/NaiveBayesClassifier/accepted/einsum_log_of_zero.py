import numpy as np


class NaiveBayesClassifier(object):
    def __init__(self):
        self.label_prob = {}
        self.condition_prob = {}

    def fit(self, feature, label):
        self.classes, codes = np.unique(label, return_inverse=True)
        self.member = np.eye(len(self.classes))[codes]
        self.seen = feature
        return self

    def predict(self, feature):
        counts = np.einsum('tmn,mk->tkn', feature[:, None] == self.seen, self.member)
        score = np.log(counts).sum(2) - (feature.shape[1] - 1) * np.log(self.member.sum(0))
        return self.classes[score.argmax(1)]

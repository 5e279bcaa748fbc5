# The median of the neighbours' labels stands in for the most common one.
import numpy as np


class kNNClassifier(object):
    def __init__(self, k):
        self.k = k
        self.train_feature = None
        self.train_label = None

    def fit(self, feature, label):
        #*********Begin*********#
        self.train_feature = feature
        self.train_label = label
        #*********End*********#

    def predict(self, feature):
        #*********Begin*********#
        d = np.linalg.norm(feature[:, None] - self.train_feature, axis=2)
        voters = self.train_label[d.argsort(axis=1)[:, :self.k]]
        return np.median(voters, axis=1).astype(int)
        #*********End*********#

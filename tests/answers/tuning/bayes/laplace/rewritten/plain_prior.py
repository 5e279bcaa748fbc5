# exercise: bayes/laplace
import numpy as np


class LaplaceNaiveBayes(object):
    def __init__(self, alpha=1.0):
        # what is added to every count
        self.alpha = alpha

    def fit(self, feature, label):
        #*********Begin*********#
        self.X = feature
        self.cls, inv, self.n = np.unique(label, return_inverse=True, return_counts=True)
        self.onehot = np.eye(len(self.cls))[inv]
        #*********End*********#

    def predict_proba(self, feature):
        #*********Begin*********#
        P = np.tile(self.n / self.n.sum(), (len(feature), 1))
        for new, old in zip(feature.T, self.X.T):
            P *= ((new[:, None] == old) @ self.onehot + self.alpha) / (self.n + self.alpha * np.unique(old).size)
        return P / P.sum(axis=1)[:, None]
        #*********End*********#

    def predict(self, feature):
        #*********Begin*********#
        return self.cls[np.argmax(self.predict_proba(feature), axis=1)]
        #*********End*********#

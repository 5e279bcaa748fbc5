# fault: `return P/P.sum()` normalises over the whole table rather than each row; predict returns column positions, `np.argmax(..., axis=1)`, not labels
import numpy as np
class LaplaceNaiveBayes(object):
    def __init__(self, alpha=1.0):
        self.alpha = alpha
    def fit(self, feature, label):
        #*********Begin*********#
        self.groups = [feature[label == c] for c in np.unique(label)]
        self.S = np.array([len(np.unique(c)) for c in feature.T])
        self.m = len(label)
        #*********End*********#
    def predict_proba(self, feature):
        #*********Begin*********#
        a = self.alpha
        K = len(self.groups)
        P = np.zeros((len(feature), K))
        for i, x in enumerate(feature):
            for c, g in enumerate(self.groups):
                P[i, c] = (len(g)+a)/(self.m+K*a) * np.prod(((g == x).sum(0)+a)/(len(g)+self.S*a))
        return P/P.sum()
        #*********End*********#
    def predict(self, feature):
        #*********Begin*********#
        return np.argmax(self.predict_proba(feature), axis=1)
        #*********End*********#

# exercise: bayes/gaussian
import numpy as np


class GaussianNaiveBayes(object):
    def fit(self, feature, label):
        #*********Begin*********#
        self.cls = np.unique(label)
        self.loc = np.stack([feature[label == c].mean(0) for c in self.cls])
        self.scale = np.stack([feature[label == c].std(0, ddof=1) for c in self.cls])
        #*********End*********#

    def predict_proba(self, feature):
        #*********Begin*********#
        z = (feature[:, None, :] - self.loc) / self.scale
        logp = -(z ** 2 / 2 + np.log(self.scale)).sum(-1)
        return np.exp(logp - np.logaddexp.reduce(logp, axis=1, keepdims=True))
        #*********End*********#

    def predict(self, feature):
        #*********Begin*********#
        return self.cls.take(self.predict_proba(feature).argmax(-1))
        #*********End*********#

import numpy as np


class LaplaceNaiveBayes(object):
    def __init__(self, alpha=1.0):
        self.alpha = alpha

    def fit(self, feature, label):
        self.classes, codes = np.unique(label, return_inverse=True)
        self.member = np.eye(len(self.classes), dtype=np.float32)[codes]
        self.seen = feature
        return self

    def predict_proba(self, feature):
        from scipy.special import softmax
        sizes = self.member.sum(0)
        kinds = 1 + np.count_nonzero(np.diff(np.sort(self.seen, axis=0), axis=0), axis=0)
        counts = np.einsum('tmn,mk->tkn', feature[:, None] == self.seen, self.member)
        likelihood = (counts + self.alpha) / (sizes[:, None] + kinds * self.alpha)
        return softmax(np.log(sizes + self.alpha) + np.log(likelihood).sum(2), axis=1)

    def predict(self, feature):
        return tuple(self.classes[self.predict_proba(feature).argmax(1)])

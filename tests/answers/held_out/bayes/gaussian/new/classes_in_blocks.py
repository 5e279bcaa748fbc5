# Assumes that each class's training rows lie together in one block.
import numpy as np


class GaussianNaiveBayes(object):
    def fit(self, feature, label):
        self.classes, first, counts = np.unique(label, return_index=True, return_counts=True)
        blocks = [feature[a:a + n] for a, n in zip(first, counts)]
        self.prior = counts / len(label)
        self.mean = np.array([b.mean(axis=0) for b in blocks])
        self.var = np.array([b.var(axis=0, ddof=1) for b in blocks])

    def predict_proba(self, feature):
        gap = feature[:, None, :] - self.mean
        density = np.exp(-gap ** 2 / (2 * self.var)) / np.sqrt(2 * np.pi * self.var)
        score = self.prior * density.prod(axis=2)
        return score / score.sum(axis=1, keepdims=True)

    def predict(self, feature):
        return self.classes[self.predict_proba(feature).argmax(axis=1)]

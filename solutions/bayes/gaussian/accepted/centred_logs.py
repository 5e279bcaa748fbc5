import numpy as np


class GaussianNaiveBayes:
    def fit(self, feature, label):
        self.shift = feature.mean(axis=0)
        feature -= self.shift
        self.classes, sizes = np.unique(label, return_counts=True)
        member = (self.classes[:, None] == label).astype(float)
        self.mean = member @ feature / sizes[:, None]
        squares = member @ feature ** 2 - sizes[:, None] * self.mean ** 2
        self.var = squares / (sizes[:, None] - 1) + 1e-6
        self.base = np.log(sizes) - 0.5 * np.log(2 * np.pi * self.var).sum(axis=1)
        return self

    def predict_proba(self, feature):
        feature -= self.shift
        logs = self.base - 0.5 * ((feature[:, None] - self.mean) ** 2 / self.var).sum(axis=2)
        return np.exp(logs - np.logaddexp.reduce(logs, axis=1, keepdims=True))

    def predict(self, feature):
        return self.classes[np.argmax(self.predict_proba(feature), axis=1)].astype(float)

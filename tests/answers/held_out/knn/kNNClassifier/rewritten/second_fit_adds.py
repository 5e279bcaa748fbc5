# A second fit adds to the old training data instead of replacing it.
import numpy as np


class kNNClassifier(object):
    def __init__(self, k):
        self.k = k
        self.train_feature = None
        self.train_label = None

    def fit(self, feature, label):
        if self.train_feature is None:
            self.train_feature, self.train_label = [], []
        self.train_feature.extend(feature)
        self.train_label.extend(label)

    def predict(self, feature):
        result = []
        for sample in feature:
            dist = [np.linalg.norm(sample - row) for row in self.train_feature]
            top = [self.train_label[j] for j in np.argsort(dist)[:self.k]]
            result.append(max(top, key=top.count))
        return result

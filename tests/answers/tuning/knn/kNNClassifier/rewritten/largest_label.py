import numpy as np


class kNNClassifier(object):
    def __init__(self, k):
        self.k = k
        self.train_feature = None
        self.train_label = None

    def fit(self, feature, label):
        #*********Begin*********#
        self.train_feature, self.train_label = np.array(feature), np.array(label)
        #*********End*********#

    def predict(self, feature):
        #*********Begin*********#
        from collections import Counter
        result = []
        for inX in feature:
            diffMat = np.tile(inX, (len(self.train_label), 1)) - self.train_feature
            order = ((diffMat ** 2).sum(axis=1) ** 0.5).argsort()
            classCount = Counter(self.train_label[order[:self.k]])
            result.append(sorted(classCount.items(), reverse=True)[0][0])
        return result
        #*********End*********#

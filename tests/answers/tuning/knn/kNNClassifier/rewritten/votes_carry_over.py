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
        box = [0] * 100
        out = np.zeros(len(feature), dtype=int)
        for i in range(len(feature)):
            ranked = sorted(zip(((self.train_feature - feature[i]) ** 2).sum(1), self.train_label))
            for _, tag in ranked[:self.k]:
                box[tag] += 1
            out[i] = box.index(max(box))
        return out
        #*********End*********#

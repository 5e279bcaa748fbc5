import numpy as np


class kNNClassifier(object):
    def __init__(self, k):
        self.k = k
        self.train_feature = None
        self.train_label = None

    def fit(self, feature, label):
        self.train_feature = np.asmatrix(feature)
        self.train_label = label

    def predict(self, feature):
        import operator

        res = np.zeros(len(feature))
        for i, inX in enumerate(feature):
            diff = np.tile(inX, (self.train_feature.shape[0], 1)) - self.train_feature
            idx = np.sqrt(np.power(diff, 2).sum(axis=1)).A1.argsort()
            cc = {}
            for j in range(self.k):
                v = self.train_label[idx[j]]
                cc[v] = cc.get(v, 0) + 1
            res[i] = sorted(cc.items(), key=operator.itemgetter(1), reverse=True)[0][0]
        return res

# fault: `classCount = {}` is created once outside the loop over test points, so votes pile up across points
import numpy as np
import operator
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
        res = []
        classCount = {}
        size = self.train_feature.shape[0]
        for inX in feature:
            diffMat = np.tile(inX, (size, 1)) - self.train_feature
            distances = (diffMat**2).sum(axis=1)**0.5
            idx = distances.argsort()
            for i in range(self.k):
                v = self.train_label[idx[i]]
                classCount[v] = classCount.get(v, 0) + 1
            s = sorted(classCount.items(), key=operator.itemgetter(1), reverse=True)
            res.append(s[0][0])
        return res
        #*********End*********#

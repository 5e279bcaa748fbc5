# fault: `score / score.sum(axis=1)` lacks keepdims, so shapes (t, K) and (t,) mismatch or divide along the wrong axis.
#encoding=utf8
import numpy as np


class LaplaceNaiveBayes(object):
    def __init__(self, alpha=1.0):
        # what is added to every count
        self.alpha = alpha

    def fit(self, feature, label):
        '''
        input:
            feature(ndarray): the training features, category codes, shape (m, n)
            label(ndarray): the training labels, shape (m,)
        '''
        #*********Begin*********#
        self.classes, self.nc = np.unique(label, return_counts=True)
        self.X, self.Y = feature, label
        self.sj = np.array([len(np.unique(col)) for col in feature.T])
        #*********End*********#

    def predict_proba(self, feature):
        '''
        input:
            feature(ndarray): the features to classify, shape (t, n)
        output:
            ndarray: the posteriors, shape (t, K), with the columns in ascending order of label
        '''
        #*********Begin*********#
        al = self.alpha
        score = np.ones((feature.shape[0], len(self.classes)))
        for t in range(feature.shape[0]):
            for n, c in enumerate(self.classes):
                same = np.sum(self.X[self.Y == c] == feature[t], axis=0)
                score[t][n] = np.prod((same + al) / (self.nc[n] + self.sj * al))
        score *= (self.nc + al) / (len(self.Y) + len(self.classes) * al)
        return score / score.sum(axis=1)
        #*********End*********#

    def predict(self, feature):
        '''
        input:
            feature(ndarray): the features to classify, shape (t, n)
        output:
            ndarray: the predicted labels, shape (t,)
        '''
        #*********Begin*********#
        pr = self.predict_proba(feature)
        return self.classes[np.argmax(pr, axis=1)]
        #*********End*********#

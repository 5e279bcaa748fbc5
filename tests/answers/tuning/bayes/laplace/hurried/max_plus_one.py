# fault: It assumes feature values run 0..S-1, taking `self.S = feature.max(axis=0) + 1` as the number of values.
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
        self.cls = np.unique(label)
        self.S = feature.max(axis=0) + 1
        self.parts = [feature[label == c] for c in self.cls]
        self.m = len(label)
        #*********End*********#

    def predict_proba(self, feature):
        '''
        input:
            feature(ndarray): the features to classify, shape (t, n)
        output:
            ndarray: the posteriors, shape (t, K), with the columns in ascending order of label
        '''
        #*********Begin*********#
        a = self.alpha
        P = np.zeros((len(feature), len(self.cls)))
        for i, x in enumerate(feature):
            for c, part in enumerate(self.parts):
                prior = (len(part)+a) / (self.m+len(self.cls)*a)
                P[i, c] = prior * np.prod(((part == x).sum(0)+a) / (len(part)+self.S*a))
        return P / P.sum(axis=1, keepdims=True)
        #*********End*********#

    def predict(self, feature):
        '''
        input:
            feature(ndarray): the features to classify, shape (t, n)
        output:
            ndarray: the predicted labels, shape (t,)
        '''
        #*********Begin*********#
        return self.cls[self.predict_proba(feature).argmax(1)]
        #*********End*********#

# fault: It assumes features are 0/1, using `rows.sum(axis=0) / len(rows)` as the chance of 1 and `np.where(x == 1, pv, 1 - pv)`.
#encoding=utf8
import numpy as np


class NaiveBayesClassifier(object):
    def __init__(self):
        # One way to keep what fit learns. You may use attributes of your own instead.
        # label_prob[c]: the prior of class c
        self.label_prob = {}
        # condition_prob[c][j][v]: the probability that feature j is v, within class c
        self.condition_prob = {}

    def fit(self, feature, label):
        '''
        input:
            feature(ndarray): the training features, category codes, shape (m, n)
            label(ndarray): the training labels, shape (m,)
        '''
        #*********Begin*********#
        for c in set(label):
            rows = feature[label == c]
            self.label_prob[c] = len(rows) / float(len(feature))
            self.condition_prob[c] = rows.sum(axis=0) / len(rows)
        #*********End*********#

    def predict(self, feature):
        '''
        input:
            feature(ndarray): the features to classify, shape (t, n)
        output:
            ndarray: the predicted labels, shape (t,)
        '''
        #*********Begin*********#
        ans = []
        for x in feature:
            s = {}
            for c, pv in self.condition_prob.items():
                s[c] = self.label_prob[c] * np.prod(np.where(x == 1, pv, 1 - pv))
            ans.append(max(s, key=s.get))
        return ans
        #*********End*********#

# fault: It assumes every value occurs in every class, so `self.condition_prob[c][j][row[j]]` raises KeyError on a zero count.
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
        for c in np.unique(label):
            X = feature[label == c]
            self.label_prob[c] = X.shape[0] / feature.shape[0]
            self.condition_prob[c] = []
            for col in X.T:
                vs, ns = np.unique(col, return_counts=True)
                self.condition_prob[c].append(dict(zip(vs, ns / X.shape[0])))
        #*********End*********#

    def predict(self, feature):
        '''
        input:
            feature(ndarray): the features to classify, shape (t, n)
        output:
            ndarray: the predicted labels, shape (t,)
        '''
        #*********Begin*********#
        result = []
        for row in feature:
            best, bestp = None, -1
            for c in self.label_prob:
                p = self.label_prob[c]
                for j in range(len(row)):
                    p = p * self.condition_prob[c][j][row[j]]
                if p > bestp:
                    best, bestp = c, p
            result.append(best)
        return np.array(result)
        #*********End*********#

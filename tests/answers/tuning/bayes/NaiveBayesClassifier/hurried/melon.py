# fault: It assumes two classes labelled 0 and 1, looping `for c in (0, 1)` and comparing only `p[1] > p[0]`.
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
        for c in (0, 1):
            sub = feature[label == c]
            self.label_prob[c] = len(sub)/len(label)
            self.condition_prob[c] = {}
            for j in range(feature.shape[1]):
                d = {}
                for v in sub[:, j]:
                    d[v] = d.get(v, 0) + 1/len(sub)
                self.condition_prob[c][j] = d
        #*********End*********#

    def predict(self, feature):
        '''
        input:
            feature(ndarray): the features to classify, shape (t, n)
        output:
            ndarray: the predicted labels, shape (t,)
        '''
        #*********Begin*********#
        res = []
        for f in feature:
            p = [self.label_prob[0], self.label_prob[1]]
            for j, v in enumerate(f):
                p[0] *= self.condition_prob[0][j].get(v, 0)
                p[1] *= self.condition_prob[1][j].get(v, 0)
            res.append(1 if p[1] > p[0] else 0)
        return np.array(res)
        #*********End*********#

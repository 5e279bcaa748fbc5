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
            rows = feature[label == c]
            self.label_prob[c] = np.mean(label == c)
            self.condition_prob[c] = {
                j: {v: np.mean(column == v) for v in np.unique(column)}
                for j, column in enumerate(rows.T)
            }
        #*********End*********#

    def predict(self, feature):
        '''
        input:
            feature(ndarray): the features to classify, shape (t, n)
        output:
            ndarray: the predicted labels, shape (t,)
        '''
        #*********Begin*********#
        labels = []
        for row in feature:
            scores = dict(self.label_prob)
            for c in scores:
                for j, v in enumerate(row):
                    scores[c] *= self.condition_prob[c][j].get(v, 0)
            labels.append(max(scores, key=scores.get))
        return np.array(labels)
        #*********End*********#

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
        self.classes = np.unique(label)
        self.groups = [feature[label == c] for c in self.classes]
        self.value_counts = np.array([len(np.unique(column)) for column in feature.T])
        #*********End*********#

    def predict_proba(self, feature):
        '''
        input:
            feature(ndarray): the features to classify, shape (t, n)
        output:
            ndarray: the posteriors, shape (t, K), with the columns in ascending order of label
        '''
        #*********Begin*********#
        scores = []
        for rows in self.groups:
            counts = (feature[:, None] == rows).sum(axis=1)
            likelihoods = (counts + self.alpha) / (len(rows) + self.alpha * self.value_counts)
            # Every prior has the same denominator, which cancels below.
            scores.append((len(rows) + self.alpha) * likelihoods.prod(axis=1))
        scores = np.column_stack(scores)
        return scores / scores.sum(axis=1, keepdims=True)
        #*********End*********#

    def predict(self, feature):
        '''
        input:
            feature(ndarray): the features to classify, shape (t, n)
        output:
            ndarray: the predicted labels, shape (t,)
        '''
        #*********Begin*********#
        return self.classes[self.predict_proba(feature).argmax(axis=1)]
        #*********End*********#

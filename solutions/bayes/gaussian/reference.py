#encoding=utf8
import numpy as np


class GaussianNaiveBayes(object):
    def fit(self, feature, label):
        '''
        input:
            feature(ndarray): the training features, measurements, shape (m, n)
            label(ndarray): the training labels, shape (m,)
        '''
        #*********Begin*********#
        self.classes = np.unique(label)
        self.models = []
        for c in self.classes:
            rows = feature[label == c]
            self.models.append((np.mean(label == c), rows.mean(axis=0), rows.std(axis=0, ddof=1)))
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
        for prior, mean, std in self.models:
            # Every density has the same factor 1 / sqrt(2 pi), which cancels below.
            densities = np.exp(-((feature - mean) / std) ** 2 / 2) / std
            scores.append(prior * densities.prod(axis=1))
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

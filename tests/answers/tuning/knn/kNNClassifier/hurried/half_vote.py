# fault: It assumes two classes labelled 0 and 1, voting with `1 if s > self.k/2 else 0`.
#encoding=utf8
import numpy as np


class kNNClassifier(object):
    def __init__(self, k):
        '''
        input:
            k(int): how many neighbours vote
        '''
        self.k = k
        self.train_feature = None
        self.train_label = None

    def fit(self, feature, label):
        '''
        input:
            feature(ndarray): the training features, shape (m, n)
            label(ndarray): the training labels, shape (m,)
        '''
        #*********Begin*********#
        self.train_feature = feature
        self.train_label = label
        #*********End*********#

    def predict(self, feature):
        '''
        input:
            feature(ndarray): the features to classify, shape (t, n)
        output:
            the predicted labels, shape (t,)
        '''
        #*********Begin*********#
        out = []
        for f in feature:
            d = np.sum((self.train_feature-f)**2, axis=1)**0.5
            s = sum(self.train_label[np.argsort(d)[0:self.k]])
            out.append(1 if s > self.k/2 else 0)
        return out
        #*********End*********#

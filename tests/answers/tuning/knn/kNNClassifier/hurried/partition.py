# fault: It assumes k is less than m: `np.argpartition(d, self.k)` is out of bounds when k equals the number of training samples.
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
        self.train_feature = np.array(feature)
        self.train_label = np.array(label)
        #*********End*********#

    def predict(self, feature):
        '''
        input:
            feature(ndarray): the features to classify, shape (t, n)
        output:
            the predicted labels, shape (t,)
        '''
        #*********Begin*********#
        def one(v):
            d = np.linalg.norm(self.train_feature - v, axis=1)
            ind = np.argpartition(d, self.k)[:self.k]
            return np.bincount(self.train_label[ind]).argmax()
        return np.array([one(v) for v in feature])
        #*********End*********#

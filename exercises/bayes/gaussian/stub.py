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

        #*********End*********#

    def predict_proba(self, feature):
        '''
        input:
            feature(ndarray): the features to classify, shape (t, n)
        output:
            ndarray: the posteriors, shape (t, K), with the columns in ascending order of label
        '''
        #*********Begin*********#

        #*********End*********#

    def predict(self, feature):
        '''
        input:
            feature(ndarray): the features to classify, shape (t, n)
        output:
            ndarray: the predicted labels, shape (t,)
        '''
        #*********Begin*********#

        #*********End*********#

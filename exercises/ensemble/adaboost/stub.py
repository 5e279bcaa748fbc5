#encoding=utf8
import numpy as np


class AdaBoost(object):
    '''
    Only fit and predict are tested. The other methods are one way to divide the work.
    input:
        n_estimators(int): how many rounds to run
        learning_rate(float): see the task page; it may be left unused
    '''
    def __init__(self, n_estimators=50, learning_rate=1.0):
        self.clf_num = n_estimators
        self.learning_rate = learning_rate

    def init_args(self, datasets, labels):
        self.X = datasets
        self.Y = labels
        self.M, self.N = datasets.shape
        # the stump of each round
        self.clf_sets = []
        # the weight of each sample
        self.weights = [1.0 / self.M] * self.M
        # the say of each stump
        self.alpha = []

    def G(self, x, v, direct):
        '''What the stump with threshold v and direction direct predicts for the value x.'''
        #*********Begin*********#

        #*********End*********#

    def _G(self, features, labels, weights):
        '''The best stump for one column: its threshold, direction, weighted error and predictions.'''
        #*********Begin*********#

        #*********End*********#

    def _alpha(self, error):
        '''The say of a stump with this weighted error.'''
        #*********Begin*********#

        #*********End*********#

    def _Z(self, weights, a, clf):
        '''The normaliser, for a stump with the say a and the predictions clf.'''
        #*********Begin*********#

        #*********End*********#

    def _w(self, a, clf, Z):
        '''Update self.weights.'''
        #*********Begin*********#

        #*********End*********#

    def fit(self, X, y):
        '''
        input:
            X(ndarray): the training features, shape (m, n)
            y(ndarray): the training labels, each 1 or -1, shape (m,)
        '''
        #*********Begin*********#

        #*********End*********#

    def predict(self, data):
        '''
        input:
            data(ndarray): one sample, shape (n,)
        output:
            its predicted label, 1 or -1
        '''
        #*********Begin*********#

        #*********End*********#

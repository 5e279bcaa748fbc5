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
        return np.where(x > v, direct, -direct)
        #*********End*********#

    def _G(self, features, labels, weights):
        '''The best stump for one column: its threshold, direction, weighted error and predictions.'''
        #*********Begin*********#
        stumps = []
        for v in np.unique(features):
            for direct in (1, -1):
                clf = self.G(features, v, direct)
                stumps.append((v, direct, np.dot(weights, clf != labels), clf))
        return min(stumps, key=lambda stump: stump[2])
        #*********End*********#

    def _alpha(self, error):
        '''The say of a stump with this weighted error.'''
        #*********Begin*********#
        return 0.5 * np.log((1 - error) / max(error, 1e-10))
        #*********End*********#

    def _Z(self, weights, a, clf):
        '''The normaliser, for a stump with the say a and the predictions clf.'''
        #*********Begin*********#
        return np.dot(weights, np.exp(-a * self.Y * clf))
        #*********End*********#

    def _w(self, a, clf, Z):
        '''Update self.weights.'''
        #*********Begin*********#
        self.weights = self.weights * np.exp(-a * self.Y * clf) / Z
        #*********End*********#

    def fit(self, X, y):
        '''
        input:
            X(ndarray): the training features, shape (m, n)
            y(ndarray): the training labels, each 1 or -1, shape (m,)
        '''
        #*********Begin*********#
        self.init_args(X, y)
        for _ in range(self.clf_num):
            stumps = [self._G(column, y, self.weights) for column in X.T]
            axis = np.argmin([stump[2] for stump in stumps])
            v, direct, error, clf = stumps[axis]
            a = self._alpha(error)
            self.clf_sets.append((axis, v, direct))
            self.alpha.append(a)
            self._w(a, clf, self._Z(self.weights, a, clf))
        #*********End*********#

    def predict(self, data):
        '''
        input:
            data(ndarray): one sample, shape (n,)
        output:
            its predicted label, 1 or -1
        '''
        #*********Begin*********#
        votes = [self.G(data[axis], v, direct) for axis, v, direct in self.clf_sets]
        return 1 if np.dot(self.alpha, votes) > 0 else -1
        #*********End*********#

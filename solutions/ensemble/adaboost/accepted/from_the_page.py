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
        values = np.unique(features)
        error, v, direct = min(
            (weights[self.G(features, v, direct) != labels].sum(), v, direct)
            for v in (values[1:] + values[:-1]) / 2
            for direct in (1, -1)
        )
        return v, direct, error, self.G(features, v, direct)
        #*********End*********#

    def _alpha(self, error):
        '''The say of a stump with this weighted error.'''
        #*********Begin*********#
        error = max(error, 1e-10)
        return np.log((1 - error) / error) / 2
        #*********End*********#

    def _Z(self, weights, a, clf):
        '''The normaliser, for a stump with the say a and the predictions clf.'''
        #*********Begin*********#
        return np.sum(weights * np.exp(-a * self.Y * clf))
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
        self.weights = np.array(self.weights)
        for _ in range(self.clf_num):
            stumps = [self._G(column, y, self.weights) for column in X.T]
            j = np.argmin([stump[2] for stump in stumps])
            v, direct, error, clf = stumps[j]
            a = self._alpha(error) * self.learning_rate
            self.clf_sets.append((j, v, direct))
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
        return np.sign(np.dot(self.alpha, [self.G(data[j], v, d) for j, v, d in self.clf_sets]))
        #*********End*********#

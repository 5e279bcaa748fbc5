#encoding=utf8
import numpy as np


class tiny_logistic_regression(object):
    '''A ready-made classifier for two classes. You need not read or change it.'''

    def fit(self, train_datas, train_labels, learning_rate=1e-4, n_iters=1e3):
        '''Learn from samples of shape (m, n) with any two labels. Returns the model itself.'''
        self.classes, which = np.unique(np.ravel(train_labels), return_inverse=True)
        if len(self.classes) != 2:
            raise ValueError('tiny_logistic_regression needs exactly two classes')
        signed = np.insert(np.asarray(train_datas, float), 0, 1, axis=1) * (2 * which - 1)[:, None]
        self._theta = np.zeros(signed.shape[1])
        for _ in range(int(n_iters)):
            margins = signed @ self._theta
            if margins.min() > 0:
                break
            self._theta += learning_rate * (1 - np.tanh(margins / 2)) @ signed / (2 * len(signed))
        return self

    def predict_proba(self, X):
        '''For each row of X, the probability of the larger label.'''
        return (1 + np.tanh((np.array(X, ndmin=2) @ self._theta[1:] + self._theta[0]) / 2)) / 2

    def predict(self, X):
        '''For each row of X, one of the two labels that fit was given.'''
        return self.classes[(self.predict_proba(X) >= 0.5).astype(int)]


class OvO(object):
    def __init__(self):
        # one trained model for each pair of classes
        self.models = []

    def fit(self, train_datas, train_labels):
        '''
        input:
            train_datas(ndarray): the training samples, shape (m, n)
            train_labels(ndarray): their labels, shape (m,)
        '''
        #*********Begin*********#
        classes = sorted(set(train_labels))
        for i, first in enumerate(classes):
            for second in classes[:i]:
                keep = np.isin(train_labels, [first, second])
                self.models.append(tiny_logistic_regression().fit(train_datas[keep], train_labels[keep]))
        #*********End*********#

    def predict(self, test_datas):
        '''
        input:
            test_datas(ndarray): the samples to classify, shape (t, n)
        output:
            the predicted labels, shape (t,)
        '''
        #*********Begin*********#
        votes = [model.predict(test_datas).tolist() for model in self.models]
        return [max(row, key=row.count) for row in zip(*votes)]
        #*********End*********#

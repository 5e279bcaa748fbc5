#encoding=utf8
import numpy as np
from sklearn.tree import DecisionTreeClassifier


class BaggingClassifier(object):
    def __init__(self, n_model=10):
        '''
        input:
            n_model(int): how many trees vote
        '''
        self.n_model = n_model
        # the fitted trees
        self.models = []

    def fit(self, feature, label):
        '''
        input:
            feature(ndarray): the training features, shape (m, n)
            label(ndarray): the training labels, shape (m,)
        '''
        #*********Begin*********#
        for rows in np.random.default_rng().integers(len(label), size=(self.n_model, len(label))):
            self.models.append(DecisionTreeClassifier().fit(feature[rows], label[rows]))
        #*********End*********#

    def predict(self, feature):
        '''
        input:
            feature(ndarray): the features to classify, shape (t, n)
        output:
            the predicted labels, shape (t,)
        '''
        #*********Begin*********#
        votes = zip(*(tree.predict(feature) for tree in self.models))
        return [max(row, key=row.count) for row in votes]
        #*********End*********#

#encoding=utf8
import numpy as np
from sklearn.tree import DecisionTreeClassifier


class RandomForestClassifier(object):
    def __init__(self, n_model=10):
        '''
        input:
            n_model(int): how many trees vote
        '''
        self.n_model = n_model
        # the fitted trees
        self.models = []
        # col_indexs[i]: the numbers of the columns that models[i] was trained on
        self.col_indexs = []

    def fit(self, feature, label):
        '''
        input:
            feature(ndarray): the training features, shape (m, n)
            label(ndarray): the training labels, shape (m,)
        '''
        #*********Begin*********#
        m, n = feature.shape
        rng = np.random.default_rng()
        for _ in range(self.n_model):
            rows, columns = rng.integers(m, size=m), rng.permutation(n)[:n.bit_length() - 1]
            self.models.append(DecisionTreeClassifier().fit(feature[np.ix_(rows, columns)], label[rows]))
            self.col_indexs.append(columns)
        #*********End*********#

    def predict(self, feature):
        '''
        input:
            feature(ndarray): the features to classify, shape (t, n)
        output:
            the predicted labels, shape (t,)
        '''
        #*********Begin*********#
        votes = zip(*(tree.predict(feature[:, c]) for tree, c in zip(self.models, self.col_indexs)))
        return [max(row, key=row.count) for row in votes]
        #*********End*********#

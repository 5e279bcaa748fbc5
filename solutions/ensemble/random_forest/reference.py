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
        for _ in range(self.n_model):
            rows = np.random.choice(m, m)
            columns = np.random.choice(n, int(np.log2(n)), replace=False)
            self.models.append(DecisionTreeClassifier().fit(feature[rows][:, columns], label[rows]))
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
        votes = [tree.predict(feature[:, columns]) for tree, columns in zip(self.models, self.col_indexs)]
        return np.array([np.bincount(cast).argmax() for cast in zip(*votes)])
        #*********End*********#

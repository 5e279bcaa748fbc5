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
        labels = []
        for point in feature:
            distances = np.linalg.norm(self.train_feature - point, axis=1)
            voters = self.train_label[np.argsort(distances)[:self.k]]
            labels.append(np.bincount(voters).argmax())
        return np.array(labels)
        #*********End*********#

# fault: `return result` is indented inside the loop, so only the first point is classified.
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
        self.train_feature, self.train_label = feature, label
        #*********End*********#

    def predict(self, feature):
        '''
        input:
            feature(ndarray): the features to classify, shape (t, n)
        output:
            the predicted labels, shape (t,)
        '''
        #*********Begin*********#
        from collections import Counter
        result = []
        for data in feature:
            dists = [np.sqrt(np.sum((data-v)**2)) for v in self.train_feature]
            ys = [self.train_label[i] for i in np.argsort(dists)[:self.k]]
            result.append(Counter(ys).most_common(1)[0][0])
            return result
        #*********End*********#

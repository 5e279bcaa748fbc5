# fault: It divides the conditional counts by all samples, `cnt / m`, instead of by the class size.
#encoding=utf8
import numpy as np


class NaiveBayesClassifier(object):
    def __init__(self):
        # One way to keep what fit learns. You may use attributes of your own instead.
        # label_prob[c]: the prior of class c
        self.label_prob = {}
        # condition_prob[c][j][v]: the probability that feature j is v, within class c
        self.condition_prob = {}

    def fit(self, feature, label):
        '''
        input:
            feature(ndarray): the training features, category codes, shape (m, n)
            label(ndarray): the training labels, shape (m,)
        '''
        #*********Begin*********#
        self.X = feature
        self.y = label
        #*********End*********#

    def predict(self, feature):
        '''
        input:
            feature(ndarray): the features to classify, shape (t, n)
        output:
            ndarray: the predicted labels, shape (t,)
        '''
        #*********Begin*********#
        m = len(self.y)
        yuce = []
        for a in feature:
            lei = sorted(set(self.y))
            gailv = []
            for c in lei:
                p = np.sum(self.y == c) / m  # 先验
                for j in range(len(a)):
                    cnt = np.sum((self.y == c) & (self.X[:, j] == a[j]))
                    p *= cnt / m
                gailv.append(p)
            yuce.append(lei[np.argmax(gailv)])
        return yuce
        #*********End*********#

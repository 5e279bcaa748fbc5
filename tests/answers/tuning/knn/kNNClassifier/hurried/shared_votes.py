# fault: `votes = {}` is outside the loop so votes carry over between points, and `sorted(votes.items(), key=lambda a: a[1])[0][0]` takes the label with the fewest votes.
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
        jieguo = []
        votes = {}
        for i in range(feature.shape[0]):
            d = np.sqrt(((feature[i]-self.train_feature)**2).sum(axis=1))
            for j in d.argsort()[:self.k]:
                l = self.train_label[j]
                if l in votes:
                    votes[l] += 1
                else:
                    votes[l] = 1
            jieguo.append(sorted(votes.items(), key=lambda a: a[1])[0][0])
        return np.array(jieguo)
        #*********End*********#

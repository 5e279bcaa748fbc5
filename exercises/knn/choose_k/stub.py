#encoding=utf8
import numpy as np


# Paste your two methods from the level kNNClassifier, or leave them empty if you do not use it.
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

        #*********End*********#

    def predict(self, feature):
        '''
        input:
            feature(ndarray): the features to classify, shape (t, n)
        output:
            the predicted labels, shape (t,)
        '''
        #*********Begin*********#

        #*********End*********#


def choose_k(feature, label, folds, candidates):
    '''
    input:
        feature(ndarray): the features, shape (m, n)
        label(ndarray): the labels, shape (m,)
        folds(ndarray): each sample's fold, counting from 0, shape (m,)
        candidates(list): the values of k to try
    output:
        best_k(int): a candidate with the highest score
        scores(list): each candidate's mean accuracy over the folds, in the order given
    '''
    #*********Begin*********#

    #*********End*********#
    return best_k, scores

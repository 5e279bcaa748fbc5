#encoding=utf8
import numpy as np


class CrossValidator(object):
    def __init__(self, n_folds=5):
        '''
        input:
            n_folds(int): how many folds to make; ValueError if below 2
        '''
        #*********Begin*********#

        #*********End*********#

    def split(self, n_samples):
        '''
        input:
            n_samples(int): how many samples there are; ValueError if fewer than the folds
        output:
            for each fold, a pair: the training row numbers and the test row numbers
        '''
        #*********Begin*********#

        #*********End*********#

    def evaluate(self, classify, feature, label):
        '''
        input:
            classify(function): classify(train_feature, train_label, test_feature) predicts labels
            feature(ndarray): the features, shape (m, n)
            label(ndarray): the labels, shape (m,); ValueError if the lengths differ
        output:
            the accuracy on each fold
        '''
        #*********Begin*********#

        #*********End*********#

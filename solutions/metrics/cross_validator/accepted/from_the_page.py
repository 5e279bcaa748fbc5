#encoding=utf8
import numpy as np


class CrossValidator(object):
    def __init__(self, n_folds=5):
        '''
        input:
            n_folds(int): how many folds to make; ValueError if below 2
        '''
        #*********Begin*********#
        if n_folds < 2:
            raise ValueError('need two folds')
        self.n_folds = n_folds
        #*********End*********#

    def split(self, n_samples):
        '''
        input:
            n_samples(int): how many samples there are; ValueError if fewer than the folds
        output:
            for each fold, a pair: the training row numbers and the test row numbers
        '''
        #*********Begin*********#
        if n_samples < self.n_folds:
            raise ValueError('too few samples')
        rows = np.arange(n_samples)
        return [(np.delete(rows, test), test) for test in np.array_split(rows, self.n_folds)]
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
        if len(feature) != len(label):
            raise ValueError('lengths differ')
        return [np.mean(classify(feature[a], label[a], feature[b]) == label[b]) for a, b in self.split(len(label))]
        #*********End*********#

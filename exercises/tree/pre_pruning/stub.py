#encoding=utf8
import numpy as np


def calcInfoGain(feature, label, index):
    '''
    A helper, not graded here. Paste your own from the earlier level, or leave it empty.
    input:
        feature(ndarray): the features, shape (m, n)
        label(ndarray): the labels, shape (m,)
        index(int): which column of feature, counting from 0
    output:
        gain(float): the information gain of that column, in bits
    '''
    #*********Begin*********#

    #*********End*********#
    return gain


def pre_pruning(train_feature, train_label, val_feature, val_label):
    '''
    input:
        train_feature(ndarray): the training features, shape (m, n)
        train_label(ndarray): the training labels, shape (m,)
        val_feature(ndarray): the validation features, shape (v, n)
        val_label(ndarray): the validation labels, shape (v,)
    output:
        tree(dict or int): the pre-pruned tree;
            a leaf is a label, and any other node is
            {'feature': column, 'label': majority, 'branches': {value: subtree, ...}}
    '''
    #*********Begin*********#

    #*********End*********#
    return tree

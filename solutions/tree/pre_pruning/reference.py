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
    def entropy(labels):
        p = np.unique(labels, return_counts=True)[1] / len(labels)
        return -np.sum(p * np.log2(p))

    column = feature[:, index]
    gain = entropy(label)
    for value in np.unique(column):
        branch = label[column == value]
        gain -= len(branch) / len(label) * entropy(branch)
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
    def majority(labels):
        return int(np.argmax(np.bincount(labels)))

    def grow(x, y, val_x, val_y, unused):
        label = majority(y)
        if not unused:
            return label
        best = max(unused, key=lambda j: calcInfoGain(x, y, j))
        column, val_column = x[:, best], val_x[:, best]
        leaves = {value: majority(y[column == value]) for value in column.tolist()}
        guesses = np.array([leaves.get(value, label) for value in val_column])
        if np.count_nonzero(guesses == val_y) <= np.count_nonzero(val_y == label):
            return label
        branches = {}
        for value in sorted(leaves):
            rows, val_rows = column == value, val_column == value
            branches[value] = grow(x[rows], y[rows], val_x[val_rows], val_y[val_rows], unused - {best})
        return {'feature': best, 'label': label, 'branches': branches}

    tree = grow(train_feature, train_label, val_feature, val_label, set(range(train_feature.shape[1])))
    #*********End*********#
    return tree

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


class DecisionTree(object):
    def __init__(self):
        # The fitted tree, in any form you like. You may add methods of your own.
        self.tree = {}

    def fit(self, feature, label):
        '''
        Grow the tree, and keep it in self.tree.
        input:
            feature(ndarray): the training features, shape (m, n)
            label(ndarray): the training labels, shape (m,)
        '''
        #*********Begin*********#
        def grow(feature, label):
            classes, counts = np.unique(label, return_counts=True)
            node = {'label': classes[np.argmax(counts)]}
            # A column used further up has one value here, so it is left out too.
            varying = [j for j in range(feature.shape[1]) if len(set(feature[:, j])) > 1]
            if len(classes) == 1 or not varying:
                return node
            best = max(varying, key=lambda j: calcInfoGain(feature, label, j))
            node['feature'], node['branches'] = best, {}
            for value in np.unique(feature[:, best]):
                rows = feature[:, best] == value
                node['branches'][value] = grow(feature[rows], label[rows])
            return node

        self.tree = grow(feature, label)
        #*********End*********#

    def predict(self, feature):
        '''
        input:
            feature(ndarray): the features to classify, shape (t, n)
        output:
            predict(ndarray): the predicted labels, shape (t,)
        '''
        #*********Begin*********#
        predict = []
        for row in feature:
            node = self.tree
            while 'branches' in node and row[node['feature']] in node['branches']:
                node = node['branches'][row[node['feature']]]
            predict.append(node['label'])
        predict = np.array(predict)
        #*********End*********#
        return predict

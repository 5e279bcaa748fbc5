#encoding=utf8
import numpy as np


class CART(object):
    def __init__(self, max_depth=None):
        # The most splits from the root to a leaf; None for no limit.
        self.max_depth = max_depth
        # The fitted tree, in any form you like. You may add methods of your own.
        self.tree = None

    def fit(self, feature, label):
        '''
        Grow the tree, and keep it in self.tree.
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
            predict(ndarray): the predicted labels, shape (t,)
        '''
        #*********Begin*********#

        #*********End*********#
        return predict

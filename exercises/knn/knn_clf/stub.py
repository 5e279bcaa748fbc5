#encoding=utf8
import numpy as np


def knn_clf(k, train_feature, train_label, test_feature):
    '''
    input:
        k(int): how many neighbours vote
        train_feature(ndarray): the training features, shape (m, n)
        train_label(ndarray): the training labels, shape (m,)
        test_feature(ndarray): the features to classify, shape (t, n)
    output:
        predict(ndarray): the predicted labels, shape (t,)
    '''
    #*********Begin*********#

    #*********End*********#
    return predict

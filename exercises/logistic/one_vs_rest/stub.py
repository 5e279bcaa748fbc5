#encoding=utf8
import numpy as np


def sigmoid(t):
    '''
    Paste your answer to logistic/sigmoid here, if you want to use it.
    '''
    #*********Begin*********#

    #*********End*********#


def fit(x, y, eta=1e-3, n_iters=10000):
    '''
    Paste your answer to logistic/fit here, if you want to use it.
    '''
    #*********Begin*********#

    #*********End*********#
    return theta


def one_vs_rest(x, y, queries, eta, n_iters):
    '''
    input:
        x(ndarray): the training features, shape (m, n); any column of ones is already there
        y(ndarray): the training labels, of k classes, shape (m,)
        queries(ndarray): the features to classify, shape (t, n)
        eta(float): the learning rate
        n_iters(int): how many steps to train each model for
    output:
        predict(ndarray): the predicted labels, shape (t,)
        proba(ndarray): each model's probability for each query, smallest label first, shape (t, k)
    '''
    #*********Begin*********#

    #*********End*********#
    return predict, proba

#encoding=utf8
import numpy as np


def precision_score(y_true, y_predict):
    '''
    input:
        y_true(ndarray): the true labels, each 0 or 1, shape (m,)
        y_predict(ndarray): the predicted labels, each 0 or 1, shape (m,)
    output:
        precision(float): the share of the predicted positives that truly are positive
    '''
    #*********Begin*********#
    precision = y_true[y_predict == 1].mean()
    #*********End*********#
    return precision


def recall_score(y_true, y_predict):
    '''
    input:
        y_true(ndarray): the true labels, each 0 or 1, shape (m,)
        y_predict(ndarray): the predicted labels, each 0 or 1, shape (m,)
    output:
        recall(float): the share of the truly positive samples that are predicted positive
    '''
    #*********Begin*********#
    recall = y_predict[y_true == 1].mean()
    #*********End*********#
    return recall

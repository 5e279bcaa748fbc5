#encoding=utf8
import numpy as np


def confusion_matrix(y_true, y_predict):
    '''
    input:
        y_true(ndarray): the true labels, each 0 or 1, shape (m,)
        y_predict(ndarray): the predicted labels, each 0 or 1, shape (m,)
    output:
        matrix(ndarray): the counts [[TN, FP], [FN, TP]], shape (2, 2)
    '''
    #*********Begin*********#
    matrix = np.bincount(2 * y_true + y_predict, minlength=4).reshape(2, 2)
    #*********End*********#
    return matrix

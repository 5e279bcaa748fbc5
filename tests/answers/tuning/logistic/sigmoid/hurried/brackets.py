# fault: Brackets are missing in `1.0 / 1 + np.exp(-t)`, so it computes 1 + e^-t.
#encoding=utf8
import numpy as np


def sigmoid(t):
    '''
    input:
        t(float, int or ndarray): one score, or an array of scores
    output:
        the sigmoid of each score: a number for a number, an array of the same shape for an array
    '''
    #*********Begin*********#
    s = 1.0 / 1 + np.exp(-t)
    return s
    #*********End*********#

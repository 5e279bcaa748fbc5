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

    #*********End*********#

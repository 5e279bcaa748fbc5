# fault: It assumes t is a single number: `if t >= 0:` fails for arrays.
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
    # 防止溢出
    if t >= 0:
        return 1.0/(1+np.exp(-t))
    else:
        return np.exp(t)/(1+np.exp(t))
    #*********End*********#

#encoding=utf8
import numpy as np


def calc_JC(y_true, y_pred):
    '''
    input:
        y_true(ndarray): each sample's true class, shape (m,)
        y_pred(ndarray): each sample's cluster, shape (m,)
    output:
        jc(float): the Jaccard coefficient
    '''
    #*********Begin*********#

    #*********End*********#
    return jc


def calc_FM(y_true, y_pred):
    '''
    input:
        y_true(ndarray): each sample's true class, shape (m,)
        y_pred(ndarray): each sample's cluster, shape (m,)
    output:
        fm(float): the Fowlkes-Mallows index
    '''
    #*********Begin*********#

    #*********End*********#
    return fm


def calc_Rand(y_true, y_pred):
    '''
    input:
        y_true(ndarray): each sample's true class, shape (m,)
        y_pred(ndarray): each sample's cluster, shape (m,)
    output:
        rand(float): the Rand index, not adjusted
    '''
    #*********Begin*********#

    #*********End*********#
    return rand

#encoding=utf8
import numpy as np


def calc_DBI(feature, pred):
    '''
    input:
        feature(ndarray): the samples, shape (m, n)
        pred(ndarray): each sample's cluster, counted from 0 or from 1, shape (m,)
    output:
        dbi(float): the Davies-Bouldin index
    '''
    #*********Begin*********#

    #*********End*********#
    return dbi


def calc_DI(feature, pred):
    '''
    input:
        feature(ndarray): the samples, shape (m, n)
        pred(ndarray): each sample's cluster, counted from 0 or from 1, shape (m,)
    output:
        di(float): the Dunn index
    '''
    #*********Begin*********#

    #*********End*********#
    return di

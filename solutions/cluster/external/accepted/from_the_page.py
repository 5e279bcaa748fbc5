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
    upper = np.triu_indices(len(y_true), 1)
    same_class = np.equal.outer(y_true, y_true)[upper]
    same_cluster = np.equal.outer(y_pred, y_pred)[upper]
    jc = (same_class & same_cluster).sum() / (same_class | same_cluster).sum()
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
    upper = np.triu_indices(len(y_true), 1)
    same_class = np.equal.outer(y_true, y_true)[upper]
    same_cluster = np.equal.outer(y_pred, y_pred)[upper]
    fm = np.sqrt(same_class[same_cluster].mean() * same_cluster[same_class].mean())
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
    upper = np.triu_indices(len(y_true), 1)
    same_class = np.equal.outer(y_true, y_true)[upper]
    same_cluster = np.equal.outer(y_pred, y_pred)[upper]
    rand = np.mean(same_class == same_cluster)
    #*********End*********#
    return rand

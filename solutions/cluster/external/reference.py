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
    i, j = np.triu_indices(len(y_true), 1)
    same_class, same_cluster = y_true[i] == y_true[j], y_pred[i] == y_pred[j]
    jc = np.sum(same_class & same_cluster) / np.sum(same_class | same_cluster)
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
    i, j = np.triu_indices(len(y_true), 1)
    same_class, same_cluster = y_true[i] == y_true[j], y_pred[i] == y_pred[j]
    fm = np.sum(same_class & same_cluster) / np.sqrt(same_class.sum() * same_cluster.sum())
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
    i, j = np.triu_indices(len(y_true), 1)
    same_class, same_cluster = y_true[i] == y_true[j], y_pred[i] == y_pred[j]
    rand = np.mean(same_class == same_cluster)
    #*********End*********#
    return rand

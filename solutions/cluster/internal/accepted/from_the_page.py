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
    groups = [feature[pred == c] for c in range(pred.min(), pred.max() + 1)]
    centres = [g.mean(axis=0) for g in groups]
    s = [np.linalg.norm(g - c, axis=1).mean() for g, c in zip(groups, centres)]
    k = len(groups)
    dbi = 0
    for i in range(k):
        ratios = [(s[i] + s[j]) / np.linalg.norm(centres[i] - centres[j]) for j in range(k) if j != i]
        dbi += max(ratios) / k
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
    across, within = [], []
    for i in range(len(pred)):
        for j in range(i):
            (within if pred[i] == pred[j] else across).append(np.linalg.norm(feature[i] - feature[j]))
    di = min(across) / max(within)
    #*********End*********#
    return di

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
    clusters = [feature[pred == label] for label in np.unique(pred)]
    centres = [cluster.mean(axis=0) for cluster in clusters]
    spreads = [np.linalg.norm(c - centre, axis=1).mean() for c, centre in zip(clusters, centres)]
    worst = []
    for i in range(len(clusters)):
        worst.append(max(
            (spreads[i] + spreads[j]) / np.linalg.norm(centres[i] - centres[j])
            for j in range(len(clusters)) if j != i
        ))
    dbi = np.mean(worst)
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
    gaps = np.linalg.norm(feature[:, None] - feature, axis=2)
    together = pred[:, None] == pred
    di = gaps[~together].min() / gaps[together].max()
    #*********End*********#
    return di

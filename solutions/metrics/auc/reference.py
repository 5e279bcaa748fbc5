#encoding=utf8
import numpy as np


def calAUC(prob, labels):
    '''
    input:
        prob(ndarray): each sample's predicted probability of class 1, all different, shape (m,)
        labels(ndarray): the true labels, each 0 or 1, shape (m,)
    output:
        auc(float): the area under the ROC curve
    '''
    #*********Begin*********#
    ranks = np.flatnonzero(labels[np.argsort(prob)]) + 1
    positives = len(ranks)
    negatives = len(labels) - positives
    auc = (ranks.sum() - positives * (positives + 1) / 2) / (positives * negatives)
    #*********End*********#
    return auc

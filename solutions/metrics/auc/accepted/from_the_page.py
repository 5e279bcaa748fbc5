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
    ordered = labels[np.argsort(-prob)]
    height = np.cumsum(ordered) / ordered.sum()
    auc = height[ordered == 0].mean()
    #*********End*********#
    return auc

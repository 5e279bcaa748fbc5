#encoding=utf8
from sklearn.metrics.cluster import adjusted_rand_score, fowlkes_mallows_score


def cluster_performance(y_true, y_pred):
    '''
    input:
        y_true(ndarray): each sample's true class, shape (m,)
        y_pred(ndarray): each sample's cluster, shape (m,)
    output:
        fm(float): the Fowlkes-Mallows index
        ari(float): the adjusted Rand index
    '''
    #*********Begin*********#
    fm, ari = (score(y_true, y_pred) for score in (fowlkes_mallows_score, adjusted_rand_score))
    #*********End*********#
    return fm, ari

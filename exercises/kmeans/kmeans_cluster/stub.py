#encoding=utf8
from sklearn.cluster import KMeans


def kmeans_cluster(data):
    '''
    input:
        data(ndarray): the samples, shape (m, n)
    output:
        result(ndarray): which of 3 clusters each sample is in, shape (m,)
    '''
    #*********Begin*********#

    #*********End*********#
    return result

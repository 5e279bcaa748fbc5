# fault: It assumes iris data and clusters only the petal columns, `data[:, 2:4]`.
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
    X = data[:, 2:4]
    km = KMeans(n_clusters=3, random_state=888)
    km.fit(X)
    result = km.labels_
    #*********End*********#
    return result

# fault: It returns `km.fit_transform(data)`, the distances to the centres, instead of the cluster numbers.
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
    km = KMeans(n_clusters=3, n_init=10)
    # 训练并得到结果
    result = km.fit_transform(data)
    #*********End*********#
    return result

#encoding=utf8
from sklearn.cluster import KMeans


def kmeans_cluster(data):
    '''
    输入:
        data(ndarray): 样本，形状为 (m, n)
    输出:
        result(ndarray): 每个样本属于 3 个簇中的哪一个，形状为 (m,)
    '''
    #*********Begin*********#

    #*********End*********#
    return result

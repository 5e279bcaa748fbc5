#encoding=utf8
from sklearn.metrics.cluster import adjusted_rand_score, fowlkes_mallows_score


def cluster_performance(y_true, y_pred):
    '''
    输入:
        y_true(ndarray): 各样本的真实类别，形状为 (m,)
        y_pred(ndarray): 各样本的簇号，形状为 (m,)
    输出:
        fm(float): FM 指数
        ari(float): 调整 Rand 指数
    '''
    #*********Begin*********#

    #*********End*********#
    return fm, ari

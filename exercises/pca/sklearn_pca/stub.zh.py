#encoding=utf8
import numpy as np
from sklearn.decomposition import PCA


def sklearn_pca(train_data, test_data, n_components):
    '''
    输入:
        train_data(ndarray): 用来学习主成分的训练样本，形状为 (m, n)
        test_data(ndarray): 测试样本，形状为 (t, n)
        n_components(int 或 float): 要保留的主成分个数，或要保留的方差比例
    输出:
        train_reduced(ndarray): train_data 在保留的 k 个主成分上的坐标，形状为 (m, k)
        test_reduced(ndarray): test_data 在同一组主成分上的坐标，形状为 (t, k)
        ratios(ndarray): 各主成分占 train_data 总方差的比例，形状为 (k,)
    '''
    #*********Begin*********#

    #*********End*********#
    return train_reduced, test_reduced, ratios

#encoding=utf8
import numpy as np


def knn_clf(k, train_feature, train_label, test_feature):
    '''
    输入:
        k(int): 参与投票的近邻个数
        train_feature(ndarray): 训练样本的特征，形状为 (m, n)
        train_label(ndarray): 训练样本的标签，形状为 (m,)
        test_feature(ndarray): 待分类样本的特征，形状为 (t, n)
    输出:
        predict(ndarray): 预测的标签，形状为 (t,)
    '''
    #*********Begin*********#

    #*********End*********#
    return predict

#encoding=utf8
import numpy as np
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import StandardScaler


def classification(train_feature, train_label, test_feature):
    '''
    输入:
        train_feature(ndarray): 训练样本的特征，形状为 (m, n)
        train_label(ndarray): 训练样本的标签，形状为 (m,)
        test_feature(ndarray): 待分类样本的特征，形状为 (t, n)
    输出:
        预测的标签，形状为 (t,)
    '''
    #*********Begin*********#

    #*********End*********#

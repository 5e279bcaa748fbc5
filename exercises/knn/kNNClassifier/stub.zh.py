#encoding=utf8
import numpy as np


class kNNClassifier(object):
    def __init__(self, k):
        '''
        输入:
            k(int): 参与投票的近邻个数
        '''
        self.k = k
        self.train_feature = None
        self.train_label = None

    def fit(self, feature, label):
        '''
        输入:
            feature(ndarray): 训练样本的特征，形状为 (m, n)
            label(ndarray): 训练样本的标签，形状为 (m,)
        '''
        #*********Begin*********#

        #*********End*********#

    def predict(self, feature):
        '''
        输入:
            feature(ndarray): 待分类样本的特征，形状为 (t, n)
        输出:
            预测的标签，形状为 (t,)
        '''
        #*********Begin*********#

        #*********End*********#

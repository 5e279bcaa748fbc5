#encoding=utf8
import numpy as np


class GaussianNaiveBayes(object):
    def fit(self, feature, label):
        '''
        输入:
            feature(ndarray): 训练样本的特征，取值为浮点数，形状为 (m, n)
            label(ndarray): 训练样本的标签，形状为 (m,)
        '''
        #*********Begin*********#

        #*********End*********#

    def predict_proba(self, feature):
        '''
        输入:
            feature(ndarray): 待分类样本的特征，形状为 (t, n)
        输出:
            ndarray: 后验概率，形状为 (t, K)，各列按标签从小到大排列
        '''
        #*********Begin*********#

        #*********End*********#

    def predict(self, feature):
        '''
        输入:
            feature(ndarray): 待分类样本的特征，形状为 (t, n)
        输出:
            ndarray: 预测的标签，形状为 (t,)
        '''
        #*********Begin*********#

        #*********End*********#

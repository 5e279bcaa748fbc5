#encoding=utf8
import numpy as np


class NaiveBayesClassifier(object):
    def __init__(self):
        # 下面两个字典可用来保存 fit 的结果，你也可以改用自己的属性。
        # label_prob[c]: 类别 c 的先验概率
        self.label_prob = {}
        # condition_prob[c][j][v]: 在类别 c 中，特征 j 取值为 v 的概率
        self.condition_prob = {}

    def fit(self, feature, label):
        '''
        输入:
            feature(ndarray): 训练样本的特征，取值为整数编码，形状为 (m, n)
            label(ndarray): 训练样本的标签，形状为 (m,)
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

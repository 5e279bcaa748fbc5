#encoding=utf8
import numpy as np
from sklearn.tree import DecisionTreeClassifier


class RandomForestClassifier(object):
    def __init__(self, n_model=10):
        '''
        输入:
            n_model(int): 参与投票的树的棵数
        '''
        self.n_model = n_model
        # 训练好的决策树
        self.models = []
        # col_indexs[i]: 训练 models[i] 时所用各列的列号
        self.col_indexs = []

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

#encoding=utf8
import numpy as np


class CART(object):
    def __init__(self, max_depth=None):
        # 从根到叶最多划分几次；None 表示不限。
        self.max_depth = max_depth
        # 训练得到的树，形式不限。可以自行添加其他方法。
        self.tree = None

    def fit(self, feature, label):
        '''
        生成决策树，并保存在 self.tree 中。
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
            predict(ndarray): 预测的标签，形状为 (t,)
        '''
        #*********Begin*********#

        #*********End*********#
        return predict

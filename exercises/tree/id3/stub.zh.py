#encoding=utf8
import numpy as np


def calcInfoGain(feature, label, index):
    '''
    辅助函数，本关不评测。可以粘贴你在前面关卡写好的代码，也可以留空。
    输入:
        feature(ndarray): 样本的特征，形状为 (m, n)
        label(ndarray): 样本的标签，形状为 (m,)
        index(int): feature 的第几列，从 0 数起
    输出:
        gain(float): 该列的信息增益，单位为比特
    '''
    #*********Begin*********#

    #*********End*********#
    return gain


class DecisionTree(object):
    def __init__(self):
        # 训练得到的树，形式不限。可以自行添加其他方法。
        self.tree = {}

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

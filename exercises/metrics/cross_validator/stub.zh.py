#encoding=utf8
import numpy as np


class CrossValidator(object):
    def __init__(self, n_folds=5):
        '''
        输入:
            n_folds(int): 折数；小于 2 时抛出 ValueError
        '''
        #*********Begin*********#

        #*********End*********#

    def split(self, n_samples):
        '''
        输入:
            n_samples(int): 样本数；少于折数时抛出 ValueError
        输出:
            每折一个二元组：训练集的行号和测试集的行号
        '''
        #*********Begin*********#

        #*********End*********#

    def evaluate(self, classify, feature, label):
        '''
        输入:
            classify(function): classify(train_feature, train_label, test_feature) 返回预测的标签
            feature(ndarray): 特征，形状为 (m, n)
            label(ndarray): 标签，形状为 (m,)；与特征的行数不等时抛出 ValueError
        输出:
            每一折的准确率
        '''
        #*********Begin*********#

        #*********End*********#

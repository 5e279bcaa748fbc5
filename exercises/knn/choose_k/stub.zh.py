#encoding=utf8
import numpy as np


# 把你在 kNNClassifier 一关写的两个方法粘贴到这里；如果用不到这个类，留空即可。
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


def choose_k(feature, label, folds, candidates):
    '''
    输入:
        feature(ndarray): 特征，形状为 (m, n)
        label(ndarray): 标签，形状为 (m,)
        folds(ndarray): 每个样本所在的折，从 0 开始编号，形状为 (m,)
        candidates(list): 候选的 k 值
    输出:
        best_k(int): 得分最高的候选值
        scores(list): 每个候选值在各折上的平均准确率，顺序与 candidates 相同
    '''
    #*********Begin*********#

    #*********End*********#
    return best_k, scores

#encoding=utf8
import numpy as np


class AdaBoost(object):
    '''
    只测试 fit 和 predict。其余方法只是一种分工方式，供参考。
    输入:
        n_estimators(int): 迭代的轮数
        learning_rate(float): 见任务说明，可以不用
    '''
    def __init__(self, n_estimators=50, learning_rate=1.0):
        self.clf_num = n_estimators
        self.learning_rate = learning_rate

    def init_args(self, datasets, labels):
        self.X = datasets
        self.Y = labels
        self.M, self.N = datasets.shape
        # 每一轮选出的树桩
        self.clf_sets = []
        # 每个样本的权重
        self.weights = [1.0 / self.M] * self.M
        # 每个树桩的系数
        self.alpha = []

    def G(self, x, v, direct):
        '''阈值为 v、方向为 direct 的树桩对取值 x 的预测。'''
        #*********Begin*********#

        #*********End*********#

    def _G(self, features, labels, weights):
        '''某一列上最好的树桩：它的阈值、方向、加权误差和预测结果。'''
        #*********Begin*********#

        #*********End*********#

    def _alpha(self, error):
        '''由加权误差算出树桩的系数。'''
        #*********Begin*********#

        #*********End*********#

    def _Z(self, weights, a, clf):
        '''规范化因子。a 是树桩的系数，clf 是它的预测结果。'''
        #*********Begin*********#

        #*********End*********#

    def _w(self, a, clf, Z):
        '''更新 self.weights。'''
        #*********Begin*********#

        #*********End*********#

    def fit(self, X, y):
        '''
        输入:
            X(ndarray): 训练样本的特征，形状为 (m, n)
            y(ndarray): 训练样本的标签，取 1 或 -1，形状为 (m,)
        '''
        #*********Begin*********#

        #*********End*********#

    def predict(self, data):
        '''
        输入:
            data(ndarray): 一个样本，形状为 (n,)
        输出:
            预测的标签，1 或 -1
        '''
        #*********Begin*********#

        #*********End*********#

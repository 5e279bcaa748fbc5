#encoding=utf8
import numpy as np


def mse_score(y_predict, y_test):
    '''
    输入:
        y_predict(ndarray): 预测值，形状为 (t,)
        y_test(ndarray): 真实值，形状为 (t,)
    输出:
        mse(float): 均方误差
    '''
    #*********Begin*********#

    #*********End*********#
    return mse


class LinearRegression:
    def __init__(self):
        self.theta = None

    def fit_normal(self, train_data, train_label):
        '''
        求出截距和各个权重，保存在 self.theta 中。
        输入:
            train_data(ndarray): 训练样本的特征，不含全为 1 的列，形状为 (m, n)
            train_label(ndarray): 训练样本的目标值，形状为 (m,)
        '''
        #*********Begin*********#

        #*********End*********#
        return self

    def predict(self, test_data):
        '''
        输入:
            test_data(ndarray): 新样本的特征，形状为 (t, n)
        输出:
            预测值，形状为 (t,)
        '''
        #*********Begin*********#

        #*********End*********#

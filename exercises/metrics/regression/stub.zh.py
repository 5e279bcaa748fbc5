#encoding=utf8
import numpy as np


def mse_score(y_predict, y_test):
    '''
    均方误差，已经写好。
    '''
    return np.mean((y_predict - y_test) ** 2)


def r2_score(y_predict, y_test):
    '''
    输入:
        y_predict(ndarray): 预测值，形状为 (t,)
        y_test(ndarray): 真实值，不全相同，形状为 (t,)
    输出:
        r2(float): 决定系数，最大为 1
    '''
    #*********Begin*********#

    #*********End*********#
    return r2


class LinearRegression:
    '''
    把你在 linear/normal_equation 中写的两个方法粘贴到下面两处。
    '''

    def __init__(self):
        self.theta = None

    def fit_normal(self, train_data, train_label):
        '''
        求出截距和各个权重，保存在 self.theta 中。
        '''
        #*********Begin*********#

        #*********End*********#
        return self

    def predict(self, test_data):
        '''
        返回 test_data 每一行的预测值，形状为 (t,)。
        '''
        #*********Begin*********#

        #*********End*********#

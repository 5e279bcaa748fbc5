#encoding=utf8
import numpy as np


class Perceptron(object):
    def __init__(self, learning_rate=0.01, max_iter=200):
        '''
        输入:
            learning_rate(float): 学习率，即每次修正的幅度
            max_iter(int): 最多遍历数据多少轮
        '''
        self.lr = learning_rate
        self.max_iter = max_iter

    def fit(self, data, label):
        '''
        输入:
            data(ndarray): 训练样本，形状为 (m, n)
            label(ndarray): 对应的标签，取值为 1 或 -1，形状为 (m,)
        '''
        self.w = np.ones(data.shape[1])
        self.b = np.ones(1)
        #*********Begin*********#

        #*********End*********#

    def predict(self, data):
        '''
        输入:
            data(ndarray): 待分类的样本，形状为 (t, n)
        输出:
            predict(ndarray): 预测的标签，取值为 1 或 -1，形状为 (t,)
        '''
        #*********Begin*********#

        #*********End*********#
        return predict

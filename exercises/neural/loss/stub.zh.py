#encoding=utf8
import numpy as np


def softmax(x):
    '''
    输入:
        x(ndarray): 得分，形状为 (B, C)
    输出:
        概率，形状为 (B, C)，每一行之和为 1
    '''
    powers = np.exp(x - x.max(axis=1, keepdims=True))
    return powers / powers.sum(axis=1, keepdims=True)


class SoftmaxWithLoss:
    def __init__(self):
        self.loss = None
        self.y = None
        self.t = None

    def forward(self, x, t):
        '''
        输入:
            x(ndarray): 每个样本在各个类别上的得分，形状为 (B, C)
            t(ndarray): 每个样本的真实类别，取值为 0 到 C - 1，形状为 (B,)
        输出:
            loss(float): 交叉熵的平均值
        '''
        #*********Begin*********#

        #*********End*********#
        return loss

    def backward(self):
        '''
        输出:
            dx(ndarray): 损失对 x 的梯度，形状为 (B, C)
        '''
        #*********Begin*********#

        #*********End*********#
        return dx


class MeanSquaredError:
    def __init__(self):
        self.loss = None
        self.y = None
        self.t = None

    def forward(self, y, t):
        '''
        输入:
            y(ndarray): 预测值，形状为 (B, k)
            t(ndarray): 目标值，形状为 (B, k)
        输出:
            loss(float): 误差平方和的一半
        '''
        #*********Begin*********#

        #*********End*********#
        return loss

    def backward(self):
        '''
        输出:
            dy(ndarray): 损失对 y 的梯度，形状为 (B, k)
        '''
        #*********Begin*********#

        #*********End*********#
        return dy

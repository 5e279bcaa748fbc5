#encoding=utf8
import numpy as np


class Sigmoid:
    def __init__(self):
        self.out = None

    def forward(self, x):
        '''
        输入:
            x(ndarray): 一批输入，形状任意
        输出:
            激活值，形状与 x 相同
        '''
        self.out = 1 / (1 + np.exp(-x))
        return self.out

    def backward(self, dout):
        '''
        输入:
            dout(ndarray): 损失对输出的梯度，形状与 x 相同
        输出:
            dx(ndarray): 损失对 x 的梯度，形状与 x 相同
        '''
        #*********Begin*********#

        #*********End*********#
        return dx


class Relu:
    def __init__(self):
        self.mask = None

    def forward(self, x):
        '''
        输入:
            x(ndarray): 一批输入，形状任意
        输出:
            激活值，形状与 x 相同
        '''
        self.mask = x <= 0
        return np.where(self.mask, 0, x)

    def backward(self, dout):
        '''
        输入:
            dout(ndarray): 损失对输出的梯度，形状与 x 相同
        输出:
            dx(ndarray): 损失对 x 的梯度，形状与 x 相同
        '''
        #*********Begin*********#

        #*********End*********#
        return dx

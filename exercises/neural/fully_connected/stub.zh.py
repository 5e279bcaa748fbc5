#encoding=utf8
import numpy as np


class FullyConnected:
    def __init__(self, W, b):
        '''
        输入:
            W(ndarray): 权重，形状为 (n, k)
            b(ndarray): 偏置，形状为 (k,)
        '''
        self.W = W
        self.b = b
        self.x = None
        self.original_x_shape = None
        self.dW = None
        self.db = None

    def forward(self, x):
        '''
        输入:
            x(ndarray): B 个样本，每个样本有 n 个数，形状为 (B, d1, d2, ...)
        输出:
            本层的输出，形状为 (B, k)
        '''
        self.original_x_shape = x.shape
        self.x = x.reshape(len(x), -1)
        return self.x @ self.W + self.b

    def backward(self, dout):
        '''
        同时把损失对 W 和 b 的梯度存入 self.dW 和 self.db。

        输入:
            dout(ndarray): 损失对输出的梯度，形状为 (B, k)
        输出:
            dx(ndarray): 损失对 x 的梯度，形状与 x 原来的形状相同
        '''
        #*********Begin*********#

        #*********End*********#
        return dx

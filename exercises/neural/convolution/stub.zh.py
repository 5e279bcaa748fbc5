#encoding=utf8
import numpy as np
from utils import col2im, im2col


class Convolution:
    def __init__(self, W, b, stride=1, pad=0):
        '''
        输入:
            W(ndarray): F 个卷积核，形状为 (F, C, filter_h, filter_w)
            b(ndarray): 每个卷积核的偏置，形状为 (F,)
            stride(int): 卷积核每次移动的步长
            pad(int): 在图片每一侧补几圈 0
        '''
        self.W = W
        self.b = b
        self.stride = stride
        self.pad = pad
        # 供 forward 保存 backward 要用到的数据
        self.x = None
        self.col = None
        self.col_W = None
        # 由 backward 赋值
        self.dW = None
        self.db = None

    def forward(self, x):
        '''
        输入:
            x(ndarray): 一批图片，形状为 (B, C, height, width)
        输出:
            out(ndarray): 每个卷积核的输出，形状为 (B, F, out_h, out_w)
        '''
        #*********Begin*********#

        #*********End*********#
        return out

    def backward(self, dout):
        '''
        同时把损失对 W 和 b 的梯度存入 self.dW 和 self.db。

        输入:
            dout(ndarray): 损失对 out 的梯度，形状为 (B, F, out_h, out_w)
        输出:
            dx(ndarray): 损失对 x 的梯度，形状为 (B, C, height, width)
        '''
        #*********Begin*********#

        #*********End*********#
        return dx

# mistake: Your dx loses its first axis when the batch has one sample; it must keep the shape of x.
# mistake.zh: 一批只有一个样本时，你的 dx 丢掉了第一维；它必须与 x 的形状相同。
# min-score: 50
# max-score: 90
import numpy as np


class FullyConnected:
    def __init__(self, W, b):
        self.W = W
        self.b = b
        self.x = None
        self.original_x_shape = None
        self.dW = None
        self.db = None

    def forward(self, x):
        self.original_x_shape = x.shape
        self.x = x.reshape(len(x), -1)
        return self.x @ self.W + self.b

    def backward(self, dout):
        self.dW = self.x.T @ dout
        self.db = dout.sum(axis=0)
        dx = (dout @ self.W.T).reshape(self.original_x_shape).squeeze()
        return dx

# mistake: Your dx matches reshaping W where it should be transposed; the shape is the same, but the order of the numbers is not.
# mistake.zh: 你的 dx 像是用 reshape 代替了 W 的转置；两者形状相同，元素的顺序却不同。
# max-score: 0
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
        dx = (dout @ self.W.reshape(len(self.b), -1)).reshape(self.original_x_shape)
        return dx

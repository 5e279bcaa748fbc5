# mistake: Your dW and db are averages over the batch; they should be sums.
# mistake.zh: 你的 dW 和 db 是对一批样本取的平均；应当求和。
# max-score: 15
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
        self.dW = self.x.T @ dout / len(dout)
        self.db = dout.mean(axis=0)
        dx = (dout @ self.W.T).reshape(self.original_x_shape)
        return dx

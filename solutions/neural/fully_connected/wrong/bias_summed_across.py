# mistake: Your db has a number for each sample; it needs one for each output, so sum over the samples.
# mistake.zh: 你的 db 是每个样本一个数；它应当是每个输出一个数，所以要对样本求和。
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
        self.db = dout.sum(axis=1)
        dx = (dout @ self.W.T).reshape(self.original_x_shape)
        return dx

# mistake: Your code works only on matrices; x may have more than two axes.
# mistake.zh: 你的代码只能处理矩阵；x 的维度可能多于两个。
# min-score: 50
# max-score: 90
import numpy as np


class Sigmoid:
    def __init__(self):
        self.out = None

    def forward(self, x):
        self.out = 1 / (1 + np.exp(-x))
        return self.out

    def backward(self, dout):
        dx = dout * self.out * (1 - self.out)
        return dx


class Relu:
    def __init__(self):
        self.mask = None

    def forward(self, x):
        self.mask = x <= 0
        return np.where(self.mask, 0, x)

    def backward(self, dout):
        rows, columns = dout.shape
        dx = [[0 if self.mask[i, j] else dout[i, j] for j in range(columns)] for i in range(rows)]
        return dx

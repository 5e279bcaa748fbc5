# mistake: Your results are the slopes alone; the chain rule multiplies them by dout.
# mistake.zh: 你的结果只是斜率；按链式法则还要乘上 dout。
# max-score: 0
import numpy as np


class Sigmoid:
    def __init__(self):
        self.out = None

    def forward(self, x):
        self.out = 1 / (1 + np.exp(-x))
        return self.out

    def backward(self, dout):
        dx = self.out * (1 - self.out)
        return dx


class Relu:
    def __init__(self):
        self.mask = None

    def forward(self, x):
        self.mask = x <= 0
        return np.where(self.mask, 0, x)

    def backward(self, dout):
        dx = np.where(self.mask, 0.0, 1.0)
        return dx

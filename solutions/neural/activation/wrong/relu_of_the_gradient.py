# mistake: Your Relu stops negative gradients; it is the sign of x that decides, not the sign of dout.
# mistake.zh: 你的 Relu 把负的梯度变成了 0；起决定作用的是 x 的符号，而不是 dout 的符号。
# max-score: 30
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
        dx = np.maximum(dout, 0)
        return dx

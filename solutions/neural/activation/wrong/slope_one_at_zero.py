# mistake: Your Relu passes the gradient where x is exactly 0; the slope there is taken to be 0.
# mistake.zh: x 恰好为 0 时你的 Relu 让梯度通过了；本关规定该处的斜率为 0。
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
        self.mask = x < 0
        return np.where(self.mask, 0, x)

    def backward(self, dout):
        dx = np.where(self.mask, 0, dout)
        return dx

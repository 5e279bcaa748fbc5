# mistake: Your Sigmoid applies the sigmoid to self.out, which is already the sigmoid of x.
# mistake.zh: 你的 Sigmoid 对 self.out 又求了一次 sigmoid，而它本来就是 x 的 sigmoid 值。
# max-score: 30
import numpy as np


class Sigmoid:
    def __init__(self):
        self.out = None

    def forward(self, x):
        self.out = 1 / (1 + np.exp(-x))
        return self.out

    def backward(self, dout):
        y = 1 / (1 + np.exp(-self.out))
        dx = dout * y * (1 - y)
        return dx


class Relu:
    def __init__(self):
        self.mask = None

    def forward(self, x):
        self.mask = x <= 0
        return np.where(self.mask, 0, x)

    def backward(self, dout):
        dx = np.where(self.mask, 0, dout)
        return dx

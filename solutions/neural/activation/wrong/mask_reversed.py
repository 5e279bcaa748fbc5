# mistake: Your Relu passes the gradient where the mask is True; those are the places where it must be stopped.
# mistake.zh: 你的 Relu 在 mask 为 True 的位置让梯度通过了，而这些位置的梯度恰恰应当为 0。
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
        dx = dout * self.mask
        return dx

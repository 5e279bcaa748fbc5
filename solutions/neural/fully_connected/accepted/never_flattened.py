import numpy as np


class FullyConnected:
    def __init__(self, W, b):
        self.W, self.b = W, b

    def forward(self, x):
        self.x, self.cube = x, self.W.reshape(*x.shape[1:], -1)
        return np.tensordot(x, self.cube, x.ndim - 1) + self.b

    def backward(self, dout):
        self.dW = np.tensordot(self.x, dout, (0, 0)).reshape(self.W.shape)
        self.db = np.ones(len(dout)) @ dout
        return np.einsum('sj,...j->s...', dout, self.cube)

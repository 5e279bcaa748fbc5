# mistake: Your dW and db still hold the gradients of the batch before; each backward starts afresh.
# mistake.zh: 你的 dW 和 db 里还累加着上一批的梯度；每次 backward 都应当重新计算。
# min-score: 50
# max-score: 90
import numpy as np


class FullyConnected:
    def __init__(self, W, b):
        self.W = W
        self.b = b
        self.x = None
        self.original_x_shape = None
        self.dW = np.zeros_like(W)
        self.db = np.zeros_like(b)

    def forward(self, x):
        self.original_x_shape = x.shape
        self.x = x.reshape(len(x), -1)
        return self.x @ self.W + self.b

    def backward(self, dout):
        self.dW += self.x.T @ dout
        self.db += dout.sum(axis=0)
        dx = (dout @ self.W.T).reshape(self.original_x_shape)
        return dx

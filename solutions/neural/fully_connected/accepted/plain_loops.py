import numpy as np


class FullyConnected:
    def __init__(self, weights, biases):
        self.W, self.b = weights, biases

    def forward(self, x):
        self.original_x_shape = x.shape
        self.x = x.reshape(x.shape[0], -1)
        return np.dot(self.x, self.W) + self.b

    def backward(self, grad):
        dx, self.dW, self.db = np.zeros_like(self.x), np.zeros_like(self.W), [0] * len(self.b)
        for s in range(len(grad)):
            for j in range(len(self.b)):
                self.db[j] += grad[s, j]
                for i in range(len(self.W)):
                    dx[s, i] += grad[s, j] * self.W[i, j]
                    self.dW[i, j] += grad[s, j] * self.x[s, i]
        return dx.reshape(*self.original_x_shape)

import math

import numpy as np


class Layer:
    def forward(self, x):
        self.x = x
        return np.vectorize(self.value)(x)

    def backward(self, dout):
        dx = np.zeros(dout.shape)
        for place in np.ndindex(dout.shape):
            dx[place] = dout[place] * self.slope(self.x[place])
        return dx.tolist()


class Sigmoid(Layer):
    def value(self, x):
        return (1 + math.tanh(x / 2)) / 2

    def slope(self, x):
        return 0.25 / math.cosh(x / 2) ** 2


class Relu(Layer):
    def value(self, x):
        return x if x > 0 else 0.0

    def slope(self, x):
        return x > 0

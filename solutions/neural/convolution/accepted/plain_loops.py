from itertools import product

import numpy as np


class Convolution:
    def __init__(self, filters, biases, step=1, border=0):
        self.W, self.b, self.step, self.border = filters, biases, step, border

    def meetings(self, shape):
        """Each output, with every pixel and weight that it multiplies. Padding adds nothing."""
        for n, f, i, j, c, u, v in product(*map(range, shape + self.W.shape[1:])):
            row, column = i * self.step + u - self.border, j * self.step + v - self.border
            if 0 <= row < self.x.shape[2] and 0 <= column < self.x.shape[3]:
                yield (n, f, i, j), (n, c, row, column), (f, c, u, v)

    def forward(self, x):
        self.x = x
        sides = [1 + int((x.shape[k] + 2 * self.border - self.W.shape[k]) / self.step) for k in (2, 3)]
        out = np.zeros((len(x), len(self.W), *sides)) + self.b[:, None, None]
        for place, pixel, weight in self.meetings(out.shape):
            out[place] += x[pixel] * self.W[weight]
        return out

    def backward(self, dout):
        dx, self.dW = np.zeros_like(self.x), np.zeros_like(self.W)
        self.db = [dout[:, f].sum() for f in range(len(self.W))]
        for place, pixel, weight in self.meetings(dout.shape):
            dx[pixel] += dout[place] * self.W[weight]
            self.dW[weight] += dout[place] * self.x[pixel]
        return dx

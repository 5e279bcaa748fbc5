# mistake: Your squared error's gradient is flat when y has one column; it must keep the shape of y.
# mistake.zh: y 只有一列时，你的平方误差梯度变成了一维数组；它必须与 y 的形状相同。
# min-score: 50
# max-score: 90
import numpy as np


def softmax(x):
    powers = np.exp(x - x.max(axis=1, keepdims=True))
    return powers / powers.sum(axis=1, keepdims=True)


class SoftmaxWithLoss:
    def __init__(self):
        self.loss = None
        self.y = None
        self.t = None

    def forward(self, x, t):
        self.y, self.t = softmax(x), t
        loss = -np.log(self.y[np.arange(len(t)), t]).mean()
        return loss

    def backward(self):
        batch, classes = self.y.shape
        dx = (self.y - np.eye(classes)[self.t]) / batch
        return dx


class MeanSquaredError:
    def __init__(self):
        self.loss = None
        self.y = None
        self.t = None

    def forward(self, y, t):
        self.y, self.t = y, t
        loss = np.sum((y - t) ** 2) / 2
        return loss

    def backward(self):
        dy = np.squeeze(self.y - self.t)
        return dy

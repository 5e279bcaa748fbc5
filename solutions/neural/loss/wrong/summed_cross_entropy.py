# mistake: Your cross-entropy is the sum over the batch; it should be the mean.
# mistake.zh: 你的交叉熵是对一批样本求的和；应当取平均。
# max-score: 50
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
        loss = -np.log(self.y[np.arange(len(t)), t]).sum()
        return loss

    def backward(self):
        batch, classes = self.y.shape
        dx = self.y - np.eye(classes)[self.t]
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
        dy = self.y - self.t
        return dy

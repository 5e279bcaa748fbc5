# mistake: Your gradients have the wrong sign; each is the prediction minus the truth.
# mistake.zh: 你的梯度符号反了；两个梯度都应当是预测值减去真实值。
# max-score: 30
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
        dx = (np.eye(classes)[self.t] - self.y) / batch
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
        dy = self.t - self.y
        return dy

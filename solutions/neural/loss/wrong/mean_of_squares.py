# mistake: Your squared error is a mean; despite the class's name, it should be half the sum.
# mistake.zh: 你的平方误差取了平均；虽然类名里有 Mean，本关要的是平方和的一半。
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
        loss = np.mean((y - t) ** 2)
        return loss

    def backward(self):
        dy = 2 * (self.y - self.t) / self.y.size
        return dy

# mistake: Your cross-entropy takes whole columns of the probabilities; each sample needs only its own true class.
# mistake.zh: 你的交叉熵取出了概率的整列；每个样本只需要它自己真实类别的那一个概率。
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
        loss = -np.log(self.y[:, t]).mean()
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
        dy = self.y - self.t
        return dy

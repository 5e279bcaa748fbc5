# mistake: Your code counts the classes from t, but a class may have no sample in the batch; the scores have a column for every class.
# mistake.zh: 你的代码根据 t 来数类别，但有的类别在这一批中可能没有样本；得分的列数才是类别数。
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
        batch, classes = len(self.t), self.t.max() + 1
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

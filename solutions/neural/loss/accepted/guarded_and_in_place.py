import numpy as np


def softmax(x):
    x -= np.max(x, axis=1, keepdims=True)
    return np.exp(x) / np.sum(np.exp(x), axis=1, keepdims=True)


class SoftmaxWithLoss:
    def forward(self, scores, labels):
        self.y, self.t = softmax(scores), labels
        return -sum(np.log(row[c] + 1e-7) for row, c in zip(self.y, labels)) / len(labels)

    def backward(self):
        for row, c in zip(self.y, self.t):
            row[c] -= 1
        self.y /= len(self.t)
        return self.y


class MeanSquaredError:
    def forward(self, predictions, targets):
        predictions -= targets
        self.errors = predictions
        return 0.5 * np.vdot(self.errors, self.errors)

    def backward(self):
        return self.errors

import numpy as np
class SoftmaxWithLoss:
    def forward(self, x, t):
        self.y, self.t = np.exp(x) / np.exp(x).sum(axis=1)[:, None], t
        return -np.log(self.y[np.arange(len(t)), t] + 1e-7).mean()
    def backward(self):
        return (self.y - np.eye(self.y.shape[1])[self.t]) / len(self.t)

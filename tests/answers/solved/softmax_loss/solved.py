import numpy as np

def softmax(x):
    e = np.exp(x - x.max(axis=1, keepdims=True))
    return e / e.sum(axis=1, keepdims=True)

class SoftmaxWithLoss:
    def __init__(self):
        self.loss = None
        self.y = None
        self.t = None

    def forward(self, x, t):
        r'''
        Parameter:
        - x: numpy.array, (B, C)
        - t: numpy.array, (B)
        Return:
        - loss: float
        '''
        self.y = softmax(x)
        self.t = t
        self.loss = -np.mean(np.log(self.y[range(len(t)), t] + 1e-7))
        return self.loss

    def backward(self):
        ########## Begin ##########
        batch_size = self.t.shape[0]
        onehot = np.zeros_like(self.y)
        for i in range(batch_size):
            onehot[i][self.t[i]] = 1
        return (self.y - onehot) / batch_size
        ########## End ##########

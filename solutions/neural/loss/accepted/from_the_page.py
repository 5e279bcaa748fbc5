#encoding=utf8
import numpy as np


def softmax(x):
    '''
    input:
        x(ndarray): the scores, shape (B, C)
    output:
        the probabilities, shape (B, C); each row adds up to 1
    '''
    powers = np.exp(x - x.max(axis=1, keepdims=True))
    return powers / powers.sum(axis=1, keepdims=True)


class SoftmaxWithLoss:
    def __init__(self):
        self.loss = None
        self.y = None
        self.t = None

    def forward(self, x, t):
        '''
        input:
            x(ndarray): each sample's score for each class, shape (B, C)
            t(ndarray): each sample's true class, from 0 to C - 1, shape (B,)
        output:
            loss(float): the mean cross-entropy
        '''
        #*********Begin*********#
        self.y = softmax(x)
        self.t = np.eye(x.shape[1])[t]
        loss = -np.log((self.y * self.t).sum(axis=1) + 1e-7).mean()
        #*********End*********#
        return loss

    def backward(self):
        '''
        output:
            dx(ndarray): the gradient of the loss for x, shape (B, C)
        '''
        #*********Begin*********#
        dx = (self.y - self.t) / len(self.y)
        #*********End*********#
        return dx


class MeanSquaredError:
    def __init__(self):
        self.loss = None
        self.y = None
        self.t = None

    def forward(self, y, t):
        '''
        input:
            y(ndarray): the predictions, shape (B, k)
            t(ndarray): the targets, shape (B, k)
        output:
            loss(float): half the sum of the squared errors
        '''
        #*********Begin*********#
        self.error = y - t
        loss = np.linalg.norm(self.error) ** 2 / 2
        #*********End*********#
        return loss

    def backward(self):
        '''
        output:
            dy(ndarray): the gradient of the loss for y, shape (B, k)
        '''
        #*********Begin*********#
        dy = self.error
        #*********End*********#
        return dy

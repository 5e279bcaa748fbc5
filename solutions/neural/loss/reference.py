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
        self.y, self.t = softmax(x), t
        loss = -np.log(self.y[np.arange(len(t)), t]).mean()
        #*********End*********#
        return loss

    def backward(self):
        '''
        output:
            dx(ndarray): the gradient of the loss for x, shape (B, C)
        '''
        #*********Begin*********#
        batch, classes = self.y.shape
        dx = (self.y - np.eye(classes)[self.t]) / batch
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
        self.y, self.t = y, t
        loss = np.sum((y - t) ** 2) / 2
        #*********End*********#
        return loss

    def backward(self):
        '''
        output:
            dy(ndarray): the gradient of the loss for y, shape (B, k)
        '''
        #*********Begin*********#
        dy = self.y - self.t
        #*********End*********#
        return dy

#encoding=utf8
import numpy as np


class Sigmoid:
    def __init__(self):
        self.out = None

    def forward(self, x):
        '''
        input:
            x(ndarray): a batch of inputs, of any shape
        output:
            the activations, in the shape of x
        '''
        self.out = 1 / (1 + np.exp(-x))
        return self.out

    def backward(self, dout):
        '''
        input:
            dout(ndarray): the gradient of the loss for the output, in the shape of x
        output:
            dx(ndarray): the gradient of the loss for x, in the shape of x
        '''
        #*********Begin*********#
        dx = dout * (self.out - self.out ** 2)
        #*********End*********#
        return dx


class Relu:
    def __init__(self):
        self.mask = None

    def forward(self, x):
        '''
        input:
            x(ndarray): a batch of inputs, of any shape
        output:
            the activations, in the shape of x
        '''
        self.mask = x <= 0
        return np.where(self.mask, 0, x)

    def backward(self, dout):
        '''
        input:
            dout(ndarray): the gradient of the loss for the output, in the shape of x
        output:
            dx(ndarray): the gradient of the loss for x, in the shape of x
        '''
        #*********Begin*********#
        dx = dout * ~self.mask
        #*********End*********#
        return dx

#encoding=utf8
import numpy as np


class FullyConnected:
    def __init__(self, W, b):
        '''
        input:
            W(ndarray): the weights, shape (n, k)
            b(ndarray): the biases, shape (k,)
        '''
        self.W = W
        self.b = b
        self.x = None
        self.original_x_shape = None
        self.dW = None
        self.db = None

    def forward(self, x):
        '''
        input:
            x(ndarray): B samples of n numbers each, shape (B, d1, d2, ...)
        output:
            the layer's output, shape (B, k)
        '''
        self.original_x_shape = x.shape
        self.x = x.reshape(len(x), -1)
        return self.x @ self.W + self.b

    def backward(self, dout):
        '''
        Also sets self.dW and self.db, the gradients for W and b.

        input:
            dout(ndarray): the gradient of the loss for the output, shape (B, k)
        output:
            dx(ndarray): the gradient of the loss for x, in x's original shape
        '''
        #*********Begin*********#
        self.dW = sum(np.outer(x, d) for x, d in zip(self.x, dout))
        self.db = sum(dout)
        dx = np.array([self.W @ d for d in dout]).reshape(self.original_x_shape)
        #*********End*********#
        return dx

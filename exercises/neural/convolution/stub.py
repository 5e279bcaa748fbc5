#encoding=utf8
import numpy as np
from utils import col2im, im2col


class Convolution:
    def __init__(self, W, b, stride=1, pad=0):
        '''
        input:
            W(ndarray): F filters, shape (F, C, filter_h, filter_w)
            b(ndarray): a bias for each filter, shape (F,)
            stride(int): how far a filter moves at each step
            pad(int): how many zeros are added on each side of an image
        '''
        self.W = W
        self.b = b
        self.stride = stride
        self.pad = pad
        # For forward to save what backward needs
        self.x = None
        self.col = None
        self.col_W = None
        # For backward to set
        self.dW = None
        self.db = None

    def forward(self, x):
        '''
        input:
            x(ndarray): a batch of images, shape (B, C, height, width)
        output:
            out(ndarray): each filter's response, shape (B, F, out_h, out_w)
        '''
        #*********Begin*********#

        #*********End*********#
        return out

    def backward(self, dout):
        '''
        Also sets self.dW and self.db, the gradients for W and b.

        input:
            dout(ndarray): the gradient of the loss for out, shape (B, F, out_h, out_w)
        output:
            dx(ndarray): the gradient of the loss for x, shape (B, C, height, width)
        '''
        #*********Begin*********#

        #*********End*********#
        return dx

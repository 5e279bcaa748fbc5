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
        filters, _, filter_h, filter_w = self.W.shape
        batch, _, height, width = x.shape
        out_h = (height + 2 * self.pad - filter_h) // self.stride + 1
        out_w = (width + 2 * self.pad - filter_w) // self.stride + 1

        self.x = x
        self.col = im2col(x, filter_h, filter_w, self.stride, self.pad)
        self.col_W = self.W.reshape(filters, -1).T
        rows = self.col @ self.col_W + self.b
        out = rows.reshape(batch, out_h, out_w, filters).transpose(0, 3, 1, 2)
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
        filters, _, filter_h, filter_w = self.W.shape
        drows = dout.transpose(0, 2, 3, 1).reshape(-1, filters)

        self.dW = (drows.T @ self.col).reshape(self.W.shape)
        self.db = drows.sum(axis=0)
        dcol = drows @ self.col_W.T
        dx = col2im(dcol, self.x.shape, filter_h, filter_w, self.stride, self.pad)
        #*********End*********#
        return dx

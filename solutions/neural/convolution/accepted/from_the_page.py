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
        F, _, fh, fw = self.W.shape
        out_h = (x.shape[2] + 2 * self.pad - fh) // self.stride + 1
        self.x = x
        self.col = im2col(x, fh, fw, self.stride, self.pad).reshape(len(x), out_h, -1, self.W[0].size)
        out = np.einsum('bhwk,fk->bfhw', self.col, self.W.reshape(F, -1)) + self.b[:, None, None]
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
        F, _, fh, fw = self.W.shape
        self.db = dout.sum(axis=(0, 2, 3))
        self.dW = np.einsum('bfhw,bhwk->fk', dout, self.col).reshape(self.W.shape)
        windows = np.einsum('bfhw,fk->bhwk', dout, self.W.reshape(F, -1))
        dx = col2im(windows.reshape(-1, self.W[0].size), self.x.shape, fh, fw, self.stride, self.pad)
        #*********End*********#
        return dx

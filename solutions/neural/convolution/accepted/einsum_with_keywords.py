import numpy as np

import utils


class Convolution:
    def __init__(self, W, b, stride=1, pad=0):
        self.W, self.b = W, b
        self.settings = dict(filter_h=W.shape[2], filter_w=W.shape[3], stride=stride, pad=pad)

    def forward(self, x):
        self.shape = x.shape
        room = x.shape[2] + 2 * self.settings['pad'] - self.W.shape[2]
        out_h = room // self.settings['stride'] + 1
        col = utils.im2col(input_data=x, **self.settings)
        self.windows = col.reshape(len(x), out_h, -1, *self.W.shape[1:])
        return np.einsum('nijcuv,fcuv->nfij', self.windows, self.W) + self.b.reshape(-1, 1, 1)

    def backward(self, dout):
        self.dW = np.einsum('nfij,nijcuv->fcuv', dout, self.windows)
        self.db = np.einsum('nfij->f', dout)
        dcol = np.einsum('nfij,fcuv->nijcuv', dout, self.W).reshape(-1, self.W[0].size)
        return utils.col2im(col=dcol, input_shape=self.shape, **self.settings)

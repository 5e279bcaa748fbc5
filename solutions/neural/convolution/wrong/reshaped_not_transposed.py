# mistake: Your output has the right numbers in the wrong places; reshape cannot move the filters' axis, which takes transpose.
# mistake.zh: 你的输出数值都对，位置却不对；reshape 不能移动卷积核这一维，要用 transpose。
# max-score: 0
import numpy as np
from utils import col2im, im2col


class Convolution:
    def __init__(self, W, b, stride=1, pad=0):
        self.W = W
        self.b = b
        self.stride = stride
        self.pad = pad
        self.x = None
        self.col = None
        self.col_W = None
        self.dW = None
        self.db = None

    def forward(self, x):
        filters, _, filter_h, filter_w = self.W.shape
        batch, _, height, width = x.shape
        out_h = (height + 2 * self.pad - filter_h) // self.stride + 1
        out_w = (width + 2 * self.pad - filter_w) // self.stride + 1

        self.x = x
        self.col = im2col(x, filter_h, filter_w, self.stride, self.pad)
        self.col_W = self.W.reshape(filters, -1).T
        rows = self.col @ self.col_W + self.b
        out = rows.reshape(batch, filters, out_h, out_w)
        return out

    def backward(self, dout):
        filters, _, filter_h, filter_w = self.W.shape
        drows = dout.transpose(0, 2, 3, 1).reshape(-1, filters)

        self.dW = (drows.T @ self.col).reshape(self.W.shape)
        self.db = drows.sum(axis=0)
        dcol = drows @ self.col_W.T
        dx = col2im(dcol, self.x.shape, filter_h, filter_w, self.stride, self.pad)
        return dx

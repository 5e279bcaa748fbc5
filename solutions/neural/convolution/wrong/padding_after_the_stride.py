# mistake: Your output size adds the padding after dividing by the stride; the filter strides over the padding too.
# mistake.zh: 你的输出尺寸是先除以步长再加上填充的；卷积核在填充区域同样按步长移动。
# min-score: 50
# max-score: 90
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
        out_h = (height - filter_h) // self.stride + 1 + 2 * self.pad
        out_w = (width - filter_w) // self.stride + 1 + 2 * self.pad

        self.x = x
        self.col = im2col(x, filter_h, filter_w, self.stride, self.pad)
        self.col_W = self.W.reshape(filters, -1).T
        rows = self.col @ self.col_W + self.b
        out = rows.reshape(batch, out_h, out_w, filters).transpose(0, 3, 1, 2)
        return out

    def backward(self, dout):
        filters, _, filter_h, filter_w = self.W.shape
        drows = dout.transpose(0, 2, 3, 1).reshape(-1, filters)

        self.dW = (drows.T @ self.col).reshape(self.W.shape)
        self.db = drows.sum(axis=0)
        dcol = drows @ self.col_W.T
        dx = col2im(dcol, self.x.shape, filter_h, filter_w, self.stride, self.pad)
        return dx

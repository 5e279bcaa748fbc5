import numpy as np
from utils import im2col

class MaxPool:
    def __init__(self, pool_h, pool_w, stride=1, pad=0):
        self.pool_h = pool_h
        self.pool_w = pool_w
        self.stride = stride
        self.pad = pad

    def forward(self, x):
        r'''
        Parameter:
        - x: numpy.array, (B, C, H, W)
        '''
        ########## Begin ##########
        out_h = (x.shape[2] - self.pool_h + 2 * self.pad) // self.stride + 1
        out_w = (x.shape[3] - self.pool_w + 2 * self.pad) // self.stride + 1
        col = im2col(x, self.pool_h, self.pool_w, self.stride, self.pad)
        out = np.max(col.reshape(-1, self.pool_h * self.pool_w), axis=1)
        return out.reshape(x.shape[0], out_h, out_w, x.shape[1]).transpose(0, 3, 1, 2)
        ########## End ##########

import numpy as np
class MaxPool:
    def __init__(self, pool_h, pool_w, stride=1, pad=0):
        self.size, self.stride, self.pad = (pool_h, pool_w), stride, pad
    def forward(self, x):
        x = np.pad(x, [(0, 0), (0, 0), (self.pad,) * 2, (self.pad,) * 2])
        windows = np.lib.stride_tricks.sliding_window_view(x, self.size, (2, 3))
        return windows[:, :, ::self.stride, ::self.stride].max(axis=(4, 5))

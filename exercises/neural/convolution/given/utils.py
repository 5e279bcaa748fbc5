"""Between a batch of images and a matrix of its windows. The task page has an example.

在一批图片与由其各个窗口组成的矩阵之间转换。示例见任务说明。
"""

import numpy as np


def im2col(input_data, filter_h, filter_w, stride=1, pad=0):
    """Turn images (B, C, H, W) into a matrix (B * out_h * out_w, C * filter_h * filter_w).

    Each row is one window, channel by channel. The rows go image by image, and within an image
    from left to right and then from top to bottom.

    每一行是一个窗口，按通道依次排列。各行先按图片排列，同一张图片内从左到右、从上到下。
    """
    padded = np.pad(input_data, [(0, 0), (0, 0), (pad, pad), (pad, pad)])
    windows = _windows(padded.shape, filter_h, filter_w, stride)
    col = np.stack([padded[window] for window in windows], axis=1)
    return col.reshape(len(padded) * len(windows), -1).astype(float)


def col2im(col, input_shape, filter_h, filter_w, stride=1, pad=0):
    """Put each row of `col` back where im2col took it from, in an array of `input_shape`.

    Where windows overlap, their numbers are added. What falls on the padding is dropped.

    把每一行放回 im2col 取出它的位置。窗口重叠处的数值相加，落在填充区域的数值被丢弃。
    """
    batch, channels, height, width = input_shape
    padded = np.zeros((batch, channels, height + 2 * pad, width + 2 * pad))
    windows = _windows(padded.shape, filter_h, filter_w, stride)
    col = np.asarray(col).reshape(batch, len(windows), channels, filter_h, filter_w)
    for number, window in enumerate(windows):
        padded[window] += col[:, number]
    return padded[:, :, pad : pad + height, pad : pad + width]


def _windows(shape, filter_h, filter_w, stride):
    """An index for each place where the filter fits. / 卷积核能放下的每个位置对应的下标。"""
    return [
        np.s_[:, :, top : top + filter_h, left : left + filter_w]
        for top in range(0, shape[2] - filter_h + 1, stride)
        for left in range(0, shape[3] - filter_w + 1, stride)
    ]

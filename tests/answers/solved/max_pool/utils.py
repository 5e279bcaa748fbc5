import numpy as np

def im2col(input_data, filter_h, filter_w, stride=1, pad=0):
    img = np.pad(input_data, [(0, 0), (0, 0), (pad, pad), (pad, pad)])
    rows = [
        each[:, i:i + filter_h, j:j + filter_w].ravel()
        for each in img
        for i in range(0, img.shape[2] - filter_h + 1, stride)
        for j in range(0, img.shape[3] - filter_w + 1, stride)
    ]
    return np.array(rows)

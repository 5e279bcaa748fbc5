# mistake: Your result is a single number when there is one feature; it must still be a matrix, of shape (1, 1).
# mistake.zh: 只有一个特征时你返回了一个数；这时结果仍然应当是形状为 (1, 1) 的矩阵。
# min-score: 50
# max-score: 90
import numpy as np


def covariance(data):
    centred = data - data.mean(axis=0)
    return np.squeeze(centred.T @ centred / (len(data) - 1))

# mistake: Your results treat each row as a feature; here rows are samples, and the result has shape (n, n).
# mistake.zh: 你的结果把每一行当成了一个特征；本关每行是一个样本，结果的形状应为 (n, n)。
# max-score: 0
import numpy as np


def covariance(data):
    centred = data - data.mean(axis=1, keepdims=True)
    return centred @ centred.T / (data.shape[1] - 1)

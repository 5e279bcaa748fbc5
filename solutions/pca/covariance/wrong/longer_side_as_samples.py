# mistake: Your results match turning the data round when it has few rows; the rows are always the samples.
# mistake.zh: 你的结果像是在行数较少时把数据转置了；每一行始终是一个样本。
# min-score: 50
# max-score: 90
import numpy as np


def covariance(data):
    if len(data) < data.shape[1]:
        data = data.T
    centred = data - data.mean(axis=0)
    return centred.T @ centred / (len(data) - 1)

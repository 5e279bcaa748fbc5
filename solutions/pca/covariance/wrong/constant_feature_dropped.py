# mistake: Your results leave out a feature that never changes; it keeps its row and column, which are all 0.
# mistake.zh: 你的结果略去了恒定不变的特征；它对应的行和列仍然要保留，其中的值都是 0。
# min-score: 50
# max-score: 90
import numpy as np


def covariance(data):
    data = data[:, data.std(axis=0) > 0]
    centred = data - data.mean(axis=0)
    return centred.T @ centred / (len(data) - 1)

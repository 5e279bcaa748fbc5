# mistake: Your results match dividing by m; here the divisor is m - 1.
# mistake.zh: 你的结果与除以 m 一致；本关的分母是 m - 1。
# max-score: 0
import numpy as np


def covariance(data):
    centred = data - data.mean(axis=0)
    return centred.T @ centred / len(data)

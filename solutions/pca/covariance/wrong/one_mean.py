# mistake: Your results match subtracting one mean of the whole array; each column has a mean of its own.
# mistake.zh: 你的结果像是减去了整个数组的总均值；每一列应当减去自己的均值。
# max-score: 10
import numpy as np


def covariance(data):
    centred = data - data.mean()
    return centred.T @ centred / (len(data) - 1)

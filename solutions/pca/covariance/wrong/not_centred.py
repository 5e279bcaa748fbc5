# mistake: Your results match products of the raw values; subtract each column's mean first.
# mistake.zh: 你的结果像是直接把原始数值相乘；应当先减去每一列的均值。
# max-score: 0
import numpy as np


def covariance(data):
    return data.T @ data / (len(data) - 1)

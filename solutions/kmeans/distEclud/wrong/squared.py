# mistake: Your results are squared distances; take the square root of the sum.
# mistake.zh: 你的结果是距离的平方；求和之后还要开平方。
# max-score: 5
import numpy as np


def distEclud(vecA, vecB):
    return np.sum((vecA - vecB) ** 2)

# mistake: Your results match the sum of the costs; here the loss is their mean.
# mistake.zh: 你的结果是各样本损失的总和，而本关要求的是平均值。
# max-score: 10
import numpy as np


def loss(y, p):
    p = np.clip(p, 1e-15, 1 - 1e-15)
    return -np.sum(y * np.log(p) + (1 - y) * np.log(1 - p))

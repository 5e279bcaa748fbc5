# mistake: Your results use only the first two features; a point may have any number of them.
# mistake.zh: 你的结果只用到了前两个特征；特征的个数是不固定的。
# max-score: 50
import numpy as np


def distEclud(vecA, vecB):
    return np.sqrt(np.sum((vecA[:2] - vecB[:2]) ** 2))

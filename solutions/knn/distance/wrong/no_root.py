# mistake: Your results are the sums of the powers; the p-th root is still to be taken.
# mistake.zh: 你的结果是各项 p 次方之和，还需要再开 p 次方。
# max-score: 20
import numpy as np


def distance(x, y, p=2):
    return np.sum(np.abs(x - y) ** p)

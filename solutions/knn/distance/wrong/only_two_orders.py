# mistake: Your results are Euclidean whenever p is not 1; here p may be any number from 1 to 20.
# mistake.zh: 只要 p 不是 1，你的结果就是欧氏距离；本关的 p 可以是 1 到 20 之间的任何数。
# max-score: 40
import numpy as np


def distance(x, y, p=2):
    return np.abs(x - y).sum() if p == 1 else np.sqrt(((x - y) ** 2).sum())

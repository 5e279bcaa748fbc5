# mistake: Your results match cutting p down to a whole number; an order such as 1.5 is used as it is.
# mistake.zh: 你的结果像是把 p 取整了；1.5 这样的阶数应当原样使用。
# min-score: 50
# max-score: 90
import numpy as np


def distance(x, y, p=2):
    p = int(p)
    return np.sum(np.abs(x - y) ** p) ** (1 / p)

# mistake: Your results match a square root for every order; the root must be the p-th.
# mistake.zh: 你的结果像是不论 p 是多少都开平方；应当开 p 次方。
# max-score: 20
import numpy as np


def distance(x, y, p=2):
    return np.sqrt(np.sum(np.abs(x - y) ** p))

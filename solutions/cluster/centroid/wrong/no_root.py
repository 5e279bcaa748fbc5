# mistake: Your Euclidean distances are squared; the sum of the powers still needs its root.
# mistake.zh: 你算出的是欧氏距离的平方；求和之后还要开方。
# max-score: 50
import numpy as np


def distance(x, y, p=2):
    return np.sum(np.abs(x - y) ** p)


def cal_Cmass(data):
    return np.mean(data, axis=0)


def sorted_list(data, Cmass):
    return sorted(distance(row, Cmass) for row in data)

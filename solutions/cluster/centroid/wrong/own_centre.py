# mistake: Your `sorted_list` measures from the centroid of `data`; use the centre that it is given.
# mistake.zh: 你的 `sorted_list` 量的是到 `data` 质心的距离；应当使用传入的中心。
# min-score: 50
# max-score: 90
import numpy as np


def distance(x, y, p=2):
    return np.power(np.sum(np.abs(x - y) ** p), 1 / p)


def cal_Cmass(data):
    return np.mean(data, axis=0)


def sorted_list(data, Cmass):
    return sorted(distance(row, cal_Cmass(data)) for row in data)

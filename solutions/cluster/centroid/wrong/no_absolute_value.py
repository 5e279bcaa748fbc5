# mistake: Your Manhattan distance lets positive and negative differences cancel; each difference counts by its size.
# mistake.zh: 你的曼哈顿距离让正负差值互相抵消了；每个差值都应当取绝对值。
# min-score: 50
# max-score: 90
import numpy as np


def distance(x, y, p=2):
    return np.power(np.sum((x - y) ** p), 1 / p)


def cal_Cmass(data):
    return np.mean(data, axis=0)


def sorted_list(data, Cmass):
    return sorted(distance(row, Cmass) for row in data)

# mistake: Your distances are in the order of the rows; return them smallest first.
# mistake.zh: 你的距离是按行的顺序排列的，应当从小到大排列。
# min-score: 50
# max-score: 70
import numpy as np


def distance(x, y, p=2):
    return np.power(np.sum(np.abs(x - y) ** p), 1 / p)


def cal_Cmass(data):
    return np.mean(data, axis=0)


def sorted_list(data, Cmass):
    return [distance(row, Cmass) for row in data]

# mistake: Your `sorted_list` keeps only one of several equal distances; there must be one for every sample.
# mistake.zh: 你的 `sorted_list` 把相等的距离合并成了一个；每个样本都应当有一个距离。
# min-score: 50
# max-score: 90
import numpy as np


def distance(x, y, p=2):
    return np.power(np.sum(np.abs(x - y) ** p), 1 / p)


def cal_Cmass(data):
    return np.mean(data, axis=0)


def sorted_list(data, Cmass):
    return np.unique([distance(row, Cmass) for row in data])

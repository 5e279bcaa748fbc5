# mistake: Your centroid has one mean for each sample; it needs one for each feature.
# mistake.zh: 你对每个样本求了均值；质心应当是对每个特征求均值。
# min-score: 50
# max-score: 70
import numpy as np


def distance(x, y, p=2):
    return np.power(np.sum(np.abs(x - y) ** p), 1 / p)


def cal_Cmass(data):
    return np.mean(data, axis=1)


def sorted_list(data, Cmass):
    return sorted(distance(row, Cmass) for row in data)

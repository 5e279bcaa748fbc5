# mistake: Your results count only the labels 0, 1, 2, …; labels may have gaps or be negative.
# mistake.zh: 你只统计了 0、1、2…… 这些标签；标签可能不连续，也可能是负数。
# min-score: 50
# max-score: 90
import numpy as np


def counts(y_true, y_pred):
    classes, clusters = range(y_true.max() + 1), range(y_pred.max() + 1)
    table = np.array([[np.sum((y_true == t) & (y_pred == p)) for p in clusters] for t in classes])
    a, true, pred = (np.sum(n * (n - 1)) / 2 for n in (table, table.sum(1), table.sum(0)))
    return a, pred - a, true - a, len(y_true) * (len(y_true) - 1) / 2 - true - pred + a


def calc_JC(y_true, y_pred):
    a, b, c, d = counts(y_true, y_pred)
    return a / (a + b + c)


def calc_FM(y_true, y_pred):
    a, b, c, d = counts(y_true, y_pred)
    return (a / (a + b) * a / (a + c)) ** 0.5


def calc_Rand(y_true, y_pred):
    a, b, c, d = counts(y_true, y_pred)
    return (a + d) / (a + b + c + d)

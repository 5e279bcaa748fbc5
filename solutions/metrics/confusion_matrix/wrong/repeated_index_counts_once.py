# mistake: Your results never count beyond 1. With arrays as indices, += changes each cell only once, however often it is named.
# mistake.zh: 你的计数最多只到 1。用数组作下标时，同一个格子不论出现多少次，+= 都只加一次。
# max-score: 0
import numpy as np


def confusion_matrix(y_true, y_predict):
    matrix = np.zeros((2, 2), dtype=int)
    matrix[y_true, y_predict] += 1
    return matrix

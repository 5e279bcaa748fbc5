# mistake: Your results match the Manhattan distance; here the distance is Euclidean.
# mistake.zh: 你的结果与曼哈顿距离一致，本关要用欧氏距离。
# max-score: 50
import numpy as np


def topK(i, k, x, y):
    distances = np.abs(x - x[i]).sum(axis=1)
    return list(y[np.argsort(distances)[1:k + 1]])

# mistake: Your results give each label only once; neighbours that share a label each have a place in the result.
# mistake.zh: 你的结果中每个标签只出现一次；几个近邻的标签相同时，每个近邻都要占一个位置。
# min-score: 50
# max-score: 90
import numpy as np


def topK(i, k, x, y):
    distances = np.sqrt(((x - x[i]) ** 2).sum(axis=1))
    return list(dict.fromkeys(y[np.argsort(distances)[1:k + 1]]))

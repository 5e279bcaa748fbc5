# mistake: Your results are the neighbours' row numbers; the task asks for their labels.
# mistake.zh: 你返回的是近邻的下标，而题目要的是它们的标签。
# max-score: 0
import numpy as np


def topK(i, k, x, y):
    distances = np.sqrt(((x - x[i]) ** 2).sum(axis=1))
    return list(np.argsort(distances)[1:k + 1])

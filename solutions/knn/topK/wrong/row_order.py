# mistake: Your results have the right neighbours in the order of their rows; they must come nearest first.
# mistake.zh: 你找对了近邻，但顺序是按行号排的；应当由近到远排列。
# max-score: 30
import numpy as np


def topK(i, k, x, y):
    distances = np.sqrt(((x - x[i]) ** 2).sum(axis=1))
    limit = np.sort(distances)[k]
    return [y[j] for j in range(len(y)) if j != i and distances[j] <= limit]

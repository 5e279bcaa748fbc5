# mistake: Your results count sample i as its own nearest neighbour; it must be left out.
# mistake.zh: 你的结果把样本 i 自己也算成了最近邻，应当把它排除。
# max-score: 10
import numpy as np


def topK(i, k, x, y):
    distances = np.sqrt(((x - x[i]) ** 2).sum(axis=1))
    return list(y[np.argsort(distances)[:k]])

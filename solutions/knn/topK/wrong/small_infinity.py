# mistake: Your results match giving sample i a large distance, such as 9999, which other samples exceed; use `np.inf`.
# mistake.zh: 你的结果像是把样本 i 的距离设成了 9999 之类的大数，但别的样本可能更远；请用 `np.inf`。
# min-score: 50
# max-score: 90
import numpy as np


def topK(i, k, x, y):
    distances = np.sqrt(((x - x[i]) ** 2).sum(axis=1))
    distances[i] = 9999
    return y[distances.argsort()[:k]]

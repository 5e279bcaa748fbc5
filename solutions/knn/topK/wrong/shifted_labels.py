# mistake: Your results match removing sample i from x but not from y, which shifts every later label.
# mistake.zh: 你的结果像是只从 x 中删去了样本 i，却没有从 y 中删去，后面的标签都错了一位。
# max-score: 50
import numpy as np


def topK(i, k, x, y):
    others = np.delete(x, i, axis=0)
    distances = np.sqrt(((others - x[i]) ** 2).sum(axis=1))
    return list(y[np.argsort(distances)[:k]])

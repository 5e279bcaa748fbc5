# mistake: Your results are not finite when a probability is exactly 1; keep p away from 1 as well as from 0.
# mistake.zh: 概率恰好为 1 时，你的结果不是有限的数；p 既要避开 0，也要避开 1。
# min-score: 50
# max-score: 90
import numpy as np


def loss(y, p):
    p = np.maximum(p, 1e-15)
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))

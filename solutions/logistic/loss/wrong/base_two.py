# mistake: Your results match logarithms to base 2; here the logarithm is the natural one.
# mistake.zh: 你的结果与以 2 为底的对数一致，而本关使用自然对数。
# max-score: 15
import numpy as np


def loss(y, p):
    p = np.clip(p, 1e-15, 1 - 1e-15)
    return -np.mean(y * np.log2(p) + (1 - y) * np.log2(1 - p))

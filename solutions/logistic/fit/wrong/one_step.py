# mistake: Your results match a single step. Repeat it n_iters times, and return only after the loop.
# mistake.zh: 你的结果与只走一步一致。应当重复 n_iters 次，等循环结束后再返回。
# max-score: 30
import numpy as np


def fit(x, y, eta=1e-3, n_iters=10000):
    theta = np.zeros(x.shape[1])
    for _ in range(n_iters):
        theta -= eta * x.T @ (1 / (1 + np.exp(-x @ theta)) - y)
        return theta
    return theta

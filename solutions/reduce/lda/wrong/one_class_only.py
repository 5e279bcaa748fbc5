# mistake: Your results match the scatter of class 0 alone; add that of class 1.
# mistake.zh: 你的结果像是只用了类别 0 的散度矩阵；还要加上类别 1 的。
# max-score: 10
import numpy as np


def lda(X, y):
    a, b = X[y == 0], X[y == 1]
    mean_a, mean_b = a.mean(axis=0), b.mean(axis=0)
    within = (a - mean_a).T @ (a - mean_a)
    w = np.linalg.inv(within) @ (mean_a - mean_b)
    return X @ w.reshape(-1, 1)

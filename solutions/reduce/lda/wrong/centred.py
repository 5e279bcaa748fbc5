# mistake: Your direction is right, but you project the centred samples; here X is projected as it is given.
# mistake.zh: 方向是对的，但你投影的是中心化后的样本；本关要直接投影给定的 X。
# max-score: 10
import numpy as np


def lda(X, y):
    a, b = X[y == 0], X[y == 1]
    mean_a, mean_b = a.mean(axis=0), b.mean(axis=0)
    within = (a - mean_a).T @ (a - mean_a) + (b - mean_b).T @ (b - mean_b)
    w = np.linalg.inv(within) @ (mean_a - mean_b)
    return (X - X.mean(axis=0)) @ w.reshape(-1, 1)

# mistake: Your results match multiplying by the within-class scatter; it is its inverse that is needed.
# mistake.zh: 你的结果像是直接乘了类内散度矩阵；应当乘它的逆矩阵。
# max-score: 10
import numpy as np


def lda(X, y):
    a, b = X[y == 0], X[y == 1]
    mean_a, mean_b = a.mean(axis=0), b.mean(axis=0)
    within = (a - mean_a).T @ (a - mean_a) + (b - mean_b).T @ (b - mean_b)
    w = within @ (mean_a - mean_b)
    return X @ w.reshape(-1, 1)

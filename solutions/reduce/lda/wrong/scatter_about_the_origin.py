# mistake: Your results match scatter matrices of the raw samples; subtract each class's mean first.
# mistake.zh: 你的结果像是直接用原始样本计算散度矩阵；应当先减去各类自己的均值。
# max-score: 20
import numpy as np


def lda(X, y):
    a, b = X[y == 0], X[y == 1]
    mean_a, mean_b = a.mean(axis=0), b.mean(axis=0)
    within = a.T @ a + b.T @ b
    w = np.linalg.inv(within) @ (mean_a - mean_b)
    return X @ w.reshape(-1, 1)

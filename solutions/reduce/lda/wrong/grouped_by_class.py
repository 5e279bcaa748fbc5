# mistake: Your results list one class and then the other; keep the rows in their own order.
# mistake.zh: 你的结果先列出一类，再列出另一类；应当保持样本原来的顺序。
# max-score: 10
import numpy as np


def lda(X, y):
    a, b = X[y == 0], X[y == 1]
    mean_a, mean_b = a.mean(axis=0), b.mean(axis=0)
    within = (a - mean_a).T @ (a - mean_a) + (b - mean_b).T @ (b - mean_b)
    w = np.linalg.inv(within) @ (mean_a - mean_b)
    return np.vstack([a, b]) @ w.reshape(-1, 1)

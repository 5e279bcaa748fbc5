# mistake: Your results match dividing each class's sum by half the number of samples; the classes may differ in size.
# mistake.zh: 你的结果像是求均值时把每类的总和除以了样本总数的一半；两类的数量可能不同。
# min-score: 50
# max-score: 90
import numpy as np


def lda(X, y):
    a, b = X[y == 0], X[y == 1]
    mean_a, mean_b = a.sum(axis=0) / (len(X) / 2), b.sum(axis=0) / (len(X) / 2)
    within = (a - mean_a).T @ (a - mean_a) + (b - mean_b).T @ (b - mean_b)
    w = np.linalg.inv(within) @ (mean_a - mean_b)
    return X @ w.reshape(-1, 1)

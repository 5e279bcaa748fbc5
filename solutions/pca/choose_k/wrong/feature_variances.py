# mistake: Your results match the variances of the original features; use the covariance matrix's eigenvalues, not its diagonal.
# mistake.zh: 你的结果用的是原始特征的方差；应当用协方差矩阵的特征值，而不是它的对角线元素。
# max-score: 60
import numpy as np


def choose_k(data, share=0.95):
    values = np.sort(data.var(axis=0))[::-1]
    return int(np.argmax(np.cumsum(values) / values.sum() >= share)) + 1

# mistake: Your results are zero below the diagonal; the matrix is symmetric, so fill in entry (j, i) as well as (i, j).
# mistake.zh: 你的结果在对角线以下全是 0；协方差矩阵是对称的，填好 (i, j) 之后还要填 (j, i)。
# max-score: 10
import numpy as np


def covariance(data):
    m, n = data.shape
    centred = data - data.mean(axis=0)
    cov = np.zeros((n, n))
    for i in range(n):
        for j in range(i, n):
            cov[i, j] = centred[:, i] @ centred[:, j] / (m - 1)
    return cov

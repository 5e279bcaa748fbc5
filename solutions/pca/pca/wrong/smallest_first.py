# mistake: Your results match keeping the smallest eigenvalues; np.linalg.eigh and np.argsort both put the smallest first.
# mistake.zh: 你的结果保留的是最小的几个特征值；np.linalg.eigh 和 np.argsort 都是从小到大排列的。
# max-score: 0
import numpy as np


def pca(data, k):
    centred = data - data.mean(axis=0)
    values, vectors = np.linalg.eigh(np.cov(centred.T))
    return centred @ vectors[:, np.argsort(values)[:k]]

# mistake: Your results match the first k eigenvectors as np.linalg.eig returns them; it does not sort them by eigenvalue.
# mistake.zh: 你的结果像是直接取了 np.linalg.eig 返回的前 k 个特征向量；它并不按特征值排序。
# max-score: 70
import numpy as np


def pca(data, k):
    centred = data - data.mean(axis=0)
    values, vectors = np.linalg.eig(np.cov(centred.T))
    return centred @ vectors[:, :k]

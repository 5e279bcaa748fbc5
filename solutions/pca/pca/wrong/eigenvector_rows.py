# mistake: Your results match taking rows of the eigenvector matrix; the eigenvectors are its columns.
# mistake.zh: 你的结果像是取了特征向量矩阵的行；特征向量是这个矩阵的列。
# max-score: 20
import numpy as np


def pca(data, k):
    centred = data - data.mean(axis=0)
    values, vectors = np.linalg.eig(np.cov(centred.T))
    return centred @ vectors[np.argsort(-values)[:k]].T

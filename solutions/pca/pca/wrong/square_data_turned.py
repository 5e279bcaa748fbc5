# mistake: Your results match taking the rows for features when the data is square; the rows are always the samples.
# mistake.zh: 数据是方阵时，你的结果像是把行当成了特征；每一行始终是一个样本。
# min-score: 50
# max-score: 90
import numpy as np


def pca(data, k):
    centred = data - data.mean(axis=0)
    values, vectors = np.linalg.eigh(np.cov(centred, rowvar=len(data) <= data.shape[1]))
    return centred @ vectors[:, np.argsort(-values)[:k]]

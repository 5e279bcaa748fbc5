# mistake: Your results match dividing each feature by its standard deviation; here the features are only centred.
# mistake.zh: 你的结果像是把每个特征除以了它的标准差；本关只做中心化，不做缩放。
# max-score: 0
import numpy as np


def pca(data, k):
    centred = (data - data.mean(axis=0)) / (data.std(axis=0) + 1e-12)
    values, vectors = np.linalg.eigh(np.cov(centred.T))
    return centred @ vectors[:, np.argsort(-values)[:k]]

# mistake: Your results match projecting the raw data; the axes are right, but it is the centred data that is projected.
# mistake.zh: 你的结果像是对原始数据做了投影；坐标轴没有错，但应当投影中心化后的数据。
# max-score: 0
import numpy as np


def pca(data, k):
    values, vectors = np.linalg.eigh(np.cov(data.T))
    return data @ vectors[:, np.argsort(-values)[:k]]

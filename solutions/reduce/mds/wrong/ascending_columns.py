# mistake: Your columns go from the smallest kept eigenvalue to the largest; the largest comes first.
# mistake.zh: 你的各列是按特征值从小到大排列的；最大的应当排在最前面。
# max-score: 20
import numpy as np


def mds(data, d):
    squared = ((data[:, None] - data) ** 2).sum(axis=2)
    centring = np.eye(len(data)) - 1 / len(data)
    values, vectors = np.linalg.eigh(-centring @ squared @ centring / 2)
    top = np.argsort(values)[-d:]
    return vectors[:, top] * np.sqrt(values[top])

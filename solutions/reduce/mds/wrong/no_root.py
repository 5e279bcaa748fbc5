# mistake: Your results match multiplying each eigenvector by its eigenvalue; use the eigenvalue's square root.
# mistake.zh: 你的结果像是把特征向量乘以了特征值；应当乘以特征值的平方根。
# max-score: 0
import numpy as np


def mds(data, d):
    squared = ((data[:, None] - data) ** 2).sum(axis=2)
    centring = np.eye(len(data)) - 1 / len(data)
    values, vectors = np.linalg.eigh(-centring @ squared @ centring / 2)
    top = np.argsort(-values)[:d]
    return vectors[:, top] * values[top]

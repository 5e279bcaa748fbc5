# mistake: Your results are too large by the root of 2, as when the division by 2 is missing from B.
# mistake.zh: 你的结果是正确值的根号 2 倍，像是计算 B 时漏掉了除以 2。
# max-score: 0
import numpy as np


def mds(data, d):
    squared = ((data[:, None] - data) ** 2).sum(axis=2)
    centring = np.eye(len(data)) - 1 / len(data)
    values, vectors = np.linalg.eigh(-centring @ squared @ centring)
    top = np.argsort(-values)[:d]
    return vectors[:, top] * np.sqrt(values[top])

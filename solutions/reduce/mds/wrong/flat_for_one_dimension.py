# mistake: Your result is flat when d is 1; it must still have one column.
# mistake.zh: d 为 1 时你返回了一维数组；这时结果仍然应当是只有一列的二维数组。
# min-score: 50
# max-score: 90
import numpy as np


def mds(data, d):
    squared = ((data[:, None] - data) ** 2).sum(axis=2)
    centring = np.eye(len(data)) - 1 / len(data)
    values, vectors = np.linalg.eigh(-centring @ squared @ centring / 2)
    top = np.argsort(-values)[:d]
    return np.squeeze(vectors[:, top] * np.sqrt(values[top]))

# mistake: Your results match taking a square input for a table of distances; data always holds samples.
# mistake.zh: 你的结果像是把方阵当成了距离表；data 中存放的始终是样本。
# min-score: 50
# max-score: 90
import numpy as np


def mds(data, d):
    squared = ((data[:, None] - data) ** 2).sum(axis=2)
    if data.shape[0] == data.shape[1]:
        squared = data ** 2
    centring = np.eye(len(data)) - 1 / len(data)
    values, vectors = np.linalg.eigh(-centring @ squared @ centring / 2)
    top = np.argsort(-values)[:d]
    return vectors[:, top] * np.sqrt(values[top])

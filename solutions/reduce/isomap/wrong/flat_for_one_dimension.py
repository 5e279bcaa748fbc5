# mistake: Your result is flat when d is 1; it must still have one column.
# mistake.zh: d 为 1 时你返回了一维数组；这时结果仍然应当是只有一列的二维数组。
# min-score: 50
# max-score: 90
import numpy as np


def isomap(data, d, k, Max=10000):
    m = len(data)
    straight = np.linalg.norm(data[:, None] - data, axis=2)
    near = straight.argsort().argsort() <= k
    D = np.where(near | near.T, straight, Max)
    for v in range(m):
        D = np.minimum(D, D[:, [v]] + D[v])
    centring = np.eye(m) - 1 / m
    values, vectors = np.linalg.eigh(-centring @ D ** 2 @ centring / 2)
    top = np.argsort(-values)[:d]
    return np.squeeze(vectors[:, top] * np.sqrt(values[top]))

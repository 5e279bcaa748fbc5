# mistake: Your results match links that lead only from a sample to its neighbours; make them work both ways before you look for paths.
# mistake.zh: 你的结果像是边只能从样本走向它的近邻；求最短路径之前，要先让每条边双向可走。
# max-score: 0
import numpy as np


def isomap(data, d, k, Max=10000):
    m = len(data)
    straight = np.linalg.norm(data[:, None] - data, axis=2)
    near = straight.argsort().argsort() <= k
    D = np.where(near, straight, Max)
    for v in range(m):
        D = np.minimum(D, D[:, [v]] + D[v])
    centring = np.eye(m) - 1 / m
    values, vectors = np.linalg.eigh(-centring @ D ** 2 @ centring / 2)
    top = np.argsort(-values)[:d]
    return vectors[:, top] * np.sqrt(values[top])

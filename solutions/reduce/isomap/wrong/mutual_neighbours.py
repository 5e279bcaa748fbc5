# mistake: Your results match joining two samples only if each is a neighbour of the other; one of the two is enough.
# mistake.zh: 你的结果像是只连接了互为近邻的样本；只要有一个是另一个的近邻就应当相连。
# max-score: 0
import numpy as np


def isomap(data, d, k, Max=10000):
    m = len(data)
    straight = np.linalg.norm(data[:, None] - data, axis=2)
    near = straight.argsort().argsort() <= k
    D = np.where(near & near.T, straight, Max)
    for v in range(m):
        D = np.minimum(D, D[:, [v]] + D[v])
    centring = np.eye(m) - 1 / m
    values, vectors = np.linalg.eigh(-centring @ D ** 2 @ centring / 2)
    top = np.argsort(-values)[:d]
    return vectors[:, top] * np.sqrt(values[top])

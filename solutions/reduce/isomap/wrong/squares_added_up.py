# mistake: Your results match adding squared distances along the paths; add the distances, and square the totals.
# mistake.zh: 你的结果像是沿路径累加了距离的平方；应当先累加距离，再把总长平方。
# max-score: 0
import numpy as np


def isomap(data, d, k, Max=10000):
    m = len(data)
    straight = np.linalg.norm(data[:, None] - data, axis=2)
    near = straight.argsort().argsort() <= k
    D = np.where(near | near.T, straight ** 2, Max)
    for v in range(m):
        D = np.minimum(D, D[:, [v]] + D[v])
    centring = np.eye(m) - 1 / m
    values, vectors = np.linalg.eigh(-centring @ D @ centring / 2)
    top = np.argsort(-values)[:d]
    return vectors[:, top] * np.sqrt(values[top])

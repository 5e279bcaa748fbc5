# mistake: Your results match keeping the eigenvalues that are largest in absolute value, as an SVD does; a negative one must not be kept.
# mistake.zh: 你的结果像是按绝对值保留了最大的特征值（SVD 就是如此）；负的特征值不能保留。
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
    vectors, values, _ = np.linalg.svd(-centring @ D ** 2 @ centring / 2)
    top = np.argsort(-values)[:d]
    return vectors[:, top] * np.sqrt(values[top])

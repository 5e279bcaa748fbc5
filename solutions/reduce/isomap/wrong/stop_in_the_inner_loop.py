# mistake: Your results match Floyd's loops in the wrong order, which misses some paths; the loop over the stop in between must be the outermost.
# mistake.zh: 你的结果像是 Floyd 算法的循环顺序不对，漏掉了一些路径；枚举中转点的循环必须在最外层。
# max-score: 40
import numpy as np


def isomap(data, d, k, Max=10000):
    m = len(data)
    straight = np.linalg.norm(data[:, None] - data, axis=2)
    near = straight.argsort().argsort() <= k
    D = np.where(near | near.T, straight, Max)
    for i in range(m):
        for j in range(m):
            D[i, j] = (D[i] + D[:, j]).min()
    centring = np.eye(m) - 1 / m
    values, vectors = np.linalg.eigh(-centring @ D ** 2 @ centring / 2)
    top = np.argsort(-values)[:d]
    return vectors[:, top] * np.sqrt(values[top])

# mistake: Your results match leaving Max between samples that are not neighbours; join neighbours both ways, and replace each Max by the length of the shortest path.
# mistake.zh: 你的结果像是在不相邻的样本之间保留了 Max；应当把近邻双向连接，再用最短路径的长度替换每个 Max。
# max-score: 0
import numpy as np


def isomap(data, d, k, Max=10000):
    m = len(data)
    straight = np.linalg.norm(data[:, None] - data, axis=2)
    near = straight.argsort().argsort() < k
    D = np.where(near, straight ** 2, Max)
    centring = np.eye(m) - 1 / m
    values, vectors = np.linalg.eig(-centring @ D @ centring / 2)
    top = np.argsort(-values)[:d]
    return vectors[:, top] * np.sqrt(values[top])

# mistake: Your results match double-centring the distances themselves; it is their squares that give the dot products.
# mistake.zh: 你的结果像是直接对距离做了双中心化；要得到内积，应当用距离的平方。
# max-score: 0
import numpy as np


def mds(data, d):
    squared = np.linalg.norm(data[:, None] - data, axis=2)
    centring = np.eye(len(data)) - 1 / len(data)
    values, vectors = np.linalg.eigh(-centring @ squared @ centring / 2)
    top = np.argsort(-values)[:d]
    return vectors[:, top] * np.sqrt(values[top])

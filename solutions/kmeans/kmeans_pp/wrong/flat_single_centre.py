# mistake: Your result is flat when there is only one centre; its shape must still be (k, n).
# mistake.zh: 只有一个中心时，你的结果变成了一维；形状仍然应当是 (k, n)。
# min-score: 50
# max-score: 90
import numpy as np


def next_centre_probabilities(dataSet, centroids):
    distances = np.linalg.norm(dataSet[:, None] - centroids, axis=2)
    weights = distances.min(axis=1) ** 2
    return weights / weights.sum()


def roulette(probabilities, r):
    return np.searchsorted(np.cumsum(probabilities), r, side='right')


def kmeans_pp(dataSet, first, spins):
    rows = [first]
    for r in spins:
        chances = next_centre_probabilities(dataSet, dataSet[rows])
        rows.append(roulette(chances, r))
    return dataSet[rows] if len(spins) else dataSet[first]

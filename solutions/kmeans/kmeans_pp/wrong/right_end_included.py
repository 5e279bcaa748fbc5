# mistake: Your results give a spin on the edge of two intervals to the earlier one; the running sum must be strictly greater than r.
# mistake.zh: r 恰好落在端点上时，你的结果选了前一个区间；累加和必须严格大于 r。
# min-score: 50
# max-score: 90
import numpy as np


def next_centre_probabilities(dataSet, centroids):
    distances = np.linalg.norm(dataSet[:, None] - centroids, axis=2)
    weights = distances.min(axis=1) ** 2
    return weights / weights.sum()


def roulette(probabilities, r):
    return np.searchsorted(np.cumsum(probabilities), r)


def kmeans_pp(dataSet, first, spins):
    rows = [first]
    for r in spins:
        chances = next_centre_probabilities(dataSet, dataSet[rows])
        rows.append(roulette(chances, r))
    return dataSet[rows]

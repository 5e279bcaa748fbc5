# mistake: Your results measure D(x) to the latest centre only; it is the distance to the nearest of all the centres so far.
# mistake.zh: 你的结果只按最新的中心计算 D(x)；它应当是到所有已有中心中最近一个的距离。
# max-score: 50
import numpy as np


def next_centre_probabilities(dataSet, centroids):
    distances = np.linalg.norm(dataSet[:, None] - centroids, axis=2)
    weights = distances[:, -1] ** 2
    return weights / weights.sum()


def roulette(probabilities, r):
    return np.searchsorted(np.cumsum(probabilities), r, side='right')


def kmeans_pp(dataSet, first, spins):
    rows = [first]
    for r in spins:
        chances = next_centre_probabilities(dataSet, dataSet[rows])
        rows.append(roulette(chances, r))
    return dataSet[rows]

# mistake: Your results match probabilities proportional to D(x); here they are proportional to its square.
# mistake.zh: 你的结果与概率正比于 D(x) 一致；本关的概率应正比于 D(x) 的平方。
# max-score: 60
import numpy as np


def next_centre_probabilities(dataSet, centroids):
    distances = np.linalg.norm(dataSet[:, None] - centroids, axis=2)
    weights = distances.min(axis=1)
    return weights / weights.sum()


def roulette(probabilities, r):
    return np.searchsorted(np.cumsum(probabilities), r, side='right')


def kmeans_pp(dataSet, first, spins):
    rows = [first]
    for r in spins:
        chances = next_centre_probabilities(dataSet, dataSet[rows])
        rows.append(roulette(chances, r))
    return dataSet[rows]

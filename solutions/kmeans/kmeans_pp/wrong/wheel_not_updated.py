# mistake: Your results use the first centre's wheel for every spin; work out the probabilities again after each new centre.
# mistake.zh: 你的结果每次都沿用第一个中心的轮盘；每选出一个中心，都要重新计算概率。
# max-score: 60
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
        chances = next_centre_probabilities(dataSet, dataSet[[first]])
        rows.append(roulette(chances, r))
    return dataSet[rows]

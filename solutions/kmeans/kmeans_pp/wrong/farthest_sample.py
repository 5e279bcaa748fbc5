# mistake: Your results always take the farthest sample as the next centre; let the roulette wheel choose it.
# mistake.zh: 你的结果总是把最远的样本作为下一个中心；应当用轮盘法来选。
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
        chances = next_centre_probabilities(dataSet, dataSet[rows])
        rows.append(chances.argmax())
    return dataSet[rows]

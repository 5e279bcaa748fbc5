# mistake: Your results give equal samples one chance between them; every row has a probability of its own.
# mistake.zh: 你的结果让相同的样本只算了一次；每一行都有自己的概率。
# min-score: 50
# max-score: 90
import numpy as np


def next_centre_probabilities(dataSet, centroids):
    distances = np.linalg.norm(dataSet[:, None] - centroids, axis=2)
    weights = distances.min(axis=1) ** 2
    firsts = np.unique(dataSet, axis=0, return_index=True)[1]
    weights *= np.isin(range(len(dataSet)), firsts)
    return weights / weights.sum()


def roulette(probabilities, r):
    return np.searchsorted(np.cumsum(probabilities), r, side='right')


def kmeans_pp(dataSet, first, spins):
    rows = [first]
    for r in spins:
        chances = next_centre_probabilities(dataSet, dataSet[rows])
        rows.append(roulette(chances, r))
    return dataSet[rows]

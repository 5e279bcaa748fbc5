import numpy as np


def randCent(dataSet, k):
    np.random.default_rng().shuffle(dataSet)
    return np.mat(dataSet[:k])

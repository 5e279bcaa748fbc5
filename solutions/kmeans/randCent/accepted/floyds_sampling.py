import numpy as np


def randCent(dataSet, k):
    rng = np.random.default_rng()
    chosen = set()
    for top in range(len(dataSet) - k, len(dataSet)):
        row = int(rng.integers(top + 1))
        chosen.add(top if row in chosen else row)
    return dataSet[sorted(chosen)]

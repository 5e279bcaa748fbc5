import numpy as np


def kMeans(dataSet, k, maxIter=20):
    rng = np.random.default_rng()
    start = rng.permutation(dataSet)[:k]

    def assign(centres):
        squares = (dataSet**2).sum(1)[:, None] - 2 * dataSet @ centres.T + (centres**2).sum(1)
        order = rng.permutation(k)
        labels = order[squares[:, order].argmin(1)]
        return labels, np.sqrt(squares.min(1).clip(0))

    centres = start
    for _ in range(maxIter):
        members = np.eye(k)[assign(centres)[0]]
        sizes = members.sum(0)[:, None]
        moved = np.divide(members.T @ dataSet, sizes, out=centres.copy(), where=sizes > 0)
        if np.array_equal(moved, centres):
            break
        centres = moved
    return centres, np.column_stack(assign(centres)), start

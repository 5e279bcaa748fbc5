# Measures distance in the first two features only.
import numpy as np


def topK(i, k, x, y):
    dist = np.sqrt(np.square(x[:, :2] - x[i, :2]).sum(axis=1))
    order = [j for j in np.argsort(dist) if j != i]
    return [y[j] for j in order[:k]]

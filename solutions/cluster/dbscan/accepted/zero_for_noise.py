import numpy as np


def findNeighbor(j, X, eps):
    return np.flatnonzero(np.linalg.norm(X - X[j], axis=1) <= eps).tolist()


def dbscan(data, radius, least):
    labels = np.zeros(len(data))
    cores = {j for j in range(len(data)) if len(findNeighbor(j, data, radius)) >= least}

    def claim(j, number):
        cores.remove(j)
        for other in findNeighbor(j, data, radius):
            labels[other] = number
            if other in cores:
                claim(other, number)

    while cores:
        claim(max(cores), labels.max() + 1)
    return labels

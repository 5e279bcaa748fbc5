# mistake: Your starting centres can hold the same row twice; draw them without replacement.
# mistake.zh: 你的初始中心里同一行可能出现两次；应当不放回地抽取。
import numpy as np


def kMeans(dataSet, k, maxIter=20):
    start = dataSet[np.random.choice(len(dataSet), k)]
    centres = start.copy()
    for _ in range(maxIter):
        distances = np.linalg.norm(dataSet[:, None] - centres, axis=2)
        labels = distances.argmin(axis=1)
        old = centres.copy()
        for j in np.unique(labels):
            centres[j] = dataSet[labels == j].mean(axis=0)
        if (centres == old).all():
            break
    return centres, np.c_[labels, distances.min(axis=1)], start

# mistake: Your results send the centre of an empty cluster to the origin; it must stay where it was.
# mistake.zh: 你的结果把空簇的中心移到了原点；它应当留在原地。
# min-score: 50
# max-score: 90
import numpy as np


def kMeans(dataSet, k, maxIter=20):
    start = dataSet[np.random.choice(len(dataSet), k, replace=False)]
    centres = start.copy()
    for _ in range(maxIter):
        distances = np.linalg.norm(dataSet[:, None] - centres, axis=2)
        labels = distances.argmin(axis=1)
        old, centres = centres, np.zeros_like(centres)
        for j in np.unique(labels):
            centres[j] = dataSet[labels == j].mean(axis=0)
        if (centres == old).all():
            break
    return centres, np.c_[labels, distances.min(axis=1)], start

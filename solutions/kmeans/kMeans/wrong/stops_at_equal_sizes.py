# mistake: Your results match stopping once the clusters keep their sizes; they may still have swapped samples.
# mistake.zh: 你的结果像是各簇的样本数不变就停止了；样本数不变，簇之间也可能交换了样本。
import numpy as np


def kMeans(dataSet, k, maxIter=20):
    start = dataSet[np.random.choice(len(dataSet), k, replace=False)]
    centres = start.copy()
    last = None
    for _ in range(maxIter):
        distances = np.linalg.norm(dataSet[:, None] - centres, axis=2)
        labels = distances.argmin(axis=1)
        sizes = np.bincount(labels, minlength=k).tolist()
        for j in np.unique(labels):
            centres[j] = dataSet[labels == j].mean(axis=0)
        if sizes == last:
            break
        last = sizes
    return centres, np.c_[labels, distances.min(axis=1)], start

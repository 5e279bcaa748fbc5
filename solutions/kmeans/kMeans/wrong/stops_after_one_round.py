# mistake: Your results match stopping after the first round. If you compare old and new centres, the old ones must be a copy.
# mistake.zh: 你的结果像是做完第一轮就停止了。如果要比较新旧中心，旧的中心必须是一份副本。
# max-score: 30
import numpy as np


def kMeans(dataSet, k, maxIter=20):
    start = dataSet[np.random.choice(len(dataSet), k, replace=False)]
    centres = start.copy()
    for _ in range(maxIter):
        distances = np.linalg.norm(dataSet[:, None] - centres, axis=2)
        labels = distances.argmin(axis=1)
        old = centres
        for j in np.unique(labels):
            centres[j] = dataSet[labels == j].mean(axis=0)
        if (centres == old).all():
            break
    return centres, np.c_[labels, distances.min(axis=1)], start

# mistake: Your results match stopping as soon as one centre stays put; go on until none of them moves.
# mistake.zh: 你的结果像是只要有一个中心不动就停止了；应当等到所有中心都不再移动。
import numpy as np


def kMeans(dataSet, k, maxIter=20):
    start = dataSet[np.random.choice(len(dataSet), k, replace=False)]
    centres = start.copy()
    for _ in range(maxIter):
        distances = np.linalg.norm(dataSet[:, None] - centres, axis=2)
        labels = distances.argmin(axis=1)
        old = centres.copy()
        for j in np.unique(labels):
            centres[j] = dataSet[labels == j].mean(axis=0)
        if (centres == old).all(axis=1).any():
            break
    return centres, np.c_[labels, distances.min(axis=1)], start

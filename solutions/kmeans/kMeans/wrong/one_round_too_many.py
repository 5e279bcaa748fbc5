# mistake: Your results match running maxIter + 1 rounds; check the bound of your loop.
# mistake.zh: 你的结果像是迭代了 maxIter + 1 轮；请检查循环的边界。
import numpy as np


def kMeans(dataSet, k, maxIter=20):
    start = dataSet[np.random.choice(len(dataSet), k, replace=False)]
    centres = start.copy()
    for _ in range(maxIter + 1):
        distances = np.linalg.norm(dataSet[:, None] - centres, axis=2)
        labels = distances.argmin(axis=1)
        old = centres.copy()
        for j in np.unique(labels):
            centres[j] = dataSet[labels == j].mean(axis=0)
        if (centres == old).all():
            break
    return centres, np.c_[labels, distances.min(axis=1)], start

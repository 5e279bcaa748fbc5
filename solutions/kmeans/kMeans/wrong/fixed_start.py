# mistake: Your results start from the first k rows on every call; draw the start at random.
# mistake.zh: 你的结果每次都以前 k 行作为初始中心；应当随机抽取。
# min-score: 50
# max-score: 90
import numpy as np


def kMeans(dataSet, k, maxIter=20):
    start = dataSet[:k]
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

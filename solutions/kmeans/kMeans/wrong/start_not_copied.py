# mistake: Your init_centroids are the final centres, because both names refer to one array; keep the start with .copy().
# mistake.zh: 你的 init_centroids 与最终的中心相同，因为两个名字指向同一个数组；应当用 .copy() 保存初始中心。
# max-score: 10
import numpy as np


def kMeans(dataSet, k, maxIter=20):
    start = dataSet[np.random.choice(len(dataSet), k, replace=False)]
    centres = start
    for _ in range(maxIter):
        distances = np.linalg.norm(dataSet[:, None] - centres, axis=2)
        labels = distances.argmin(axis=1)
        old = centres.copy()
        for j in np.unique(labels):
            centres[j] = dataSet[labels == j].mean(axis=0)
        if (centres == old).all():
            break
    return centres, np.c_[labels, distances.min(axis=1)], start

# mistake: Your results match stopping after 20 rounds even when maxIter is larger; 20 is only its default.
# mistake.zh: 你的结果像是最多只迭代 20 轮，即使 maxIter 更大；20 只是它的默认值。
import numpy as np


def kMeans(dataSet, k, maxIter=20):
    init = dataSet[np.random.choice(len(dataSet), k, replace=False)]
    centres = init.copy()
    for _ in range(min(maxIter, 20)):
        D = np.linalg.norm(dataSet[:, None] - centres, axis=2)
        l = D.argmin(1)
        for j in set(l):
            centres[j] = dataSet[l == j].mean(0)
    return centres, np.c_[l, D.min(1)], init

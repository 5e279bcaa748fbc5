# mistake: Your results match stopping once the centres move only a little; go on until they do not move at all.
# mistake.zh: 你的结果像是中心移动得很少时就停止了；要一直迭代到中心完全不再移动。
import numpy as np


def kMeans(dataSet, k, maxIter=20):
    init = dataSet[np.random.choice(len(dataSet), k, replace=False)]
    centres = init.copy()
    for _ in range(maxIter):
        D = np.linalg.norm(dataSet[:, None] - centres, axis=2)
        l = D.argmin(1)
        old = centres.copy()
        for j in set(l):
            centres[j] = dataSet[l == j].mean(0)
        if np.abs(old - centres).max() < 0.01:
            break
    return centres, np.c_[l, D.min(1)], init

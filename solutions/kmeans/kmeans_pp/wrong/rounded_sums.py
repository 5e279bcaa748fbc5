# mistake: Your results match rounding the running sums, which moves the ends of the intervals; do not round them.
# mistake.zh: 你的结果像是对累加和做了四舍五入，区间的端点因此发生了偏移；不要四舍五入。
import numpy as np


def next_centre_probabilities(dataSet, centres):
    w = ((dataSet[:, None] - centres) ** 2).sum(2).min(1)
    return w / w.sum()


def roulette(p, r):
    return int(np.searchsorted(p.cumsum().round(3), r, "right"))


def kmeans_pp(dataSet, f, s):
    i = [f]
    for r in s:
        i.append(roulette(next_centre_probabilities(dataSet, dataSet[i]), r))
    return dataSet[i]

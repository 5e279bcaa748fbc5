# mistake: Your result is NaN for two equal samples, as when the differences are divided by the largest of them; that distance is 0.
# mistake.zh: 两个样本相同时你的结果是 NaN，像是用最大的差值去除了各个差值；这时距离应当是 0。
# min-score: 50
# max-score: 90
import numpy as np


def distance(x, y, p=2):
    gaps = np.abs(x - y)
    return gaps.max() * np.sum((gaps / gaps.max()) ** p) ** (1 / p)

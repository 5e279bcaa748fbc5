# mistake: Your results are NaN when all labels are the same, as when the mean of an empty class is taken; average over all samples at once.
# mistake.zh: 标签全部相同时，你的结果是 NaN，像是对没有样本的类别求了平均；应当对全部样本一起求平均。
# min-score: 50
# max-score: 90
import numpy as np


def loss(y, p):
    p = np.clip(p, 1e-15, 1 - 1e-15)
    return -y.mean() * np.log(p[y == 1]).mean() - (1 - y.mean()) * np.log(1 - p[y == 0]).mean()

# mistake: Your results match rounding the distances before sorting, which makes close ones tie; sort them as they are.
# mistake.zh: 你的结果像是排序前对距离做了四舍五入，相近的距离因此变成了并列；应当直接用原值排序。
# min-score: 50
# max-score: 90
import numpy as np


def topK(i, k, x, y):
    distances = np.linalg.norm(x - x[i], axis=1).round(2)
    return list(y[np.argsort(distances, kind="stable")[1:k + 1]])

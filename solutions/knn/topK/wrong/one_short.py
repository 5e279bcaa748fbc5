# mistake: Your results have k - 1 labels: after skipping the sample itself, the slice must end at k + 1.
# mistake.zh: 你的结果只有 k - 1 个标签：跳过样本自己之后，切片应当到 k + 1 为止。
# max-score: 0
import numpy as np


def topK(i, k, x, y):
    distances = np.sqrt(((x - x[i]) ** 2).sum(axis=1))
    return list(y[np.argsort(distances)[1:k]])

# mistake: Your results lose an axis when there is one query, as squeeze would make them; proba always has a row for each query.
# mistake.zh: 只有一个待分类样本时，你的结果少了一个维度，像是用了 squeeze；proba 中每个样本始终占一行。
# min-score: 50
# max-score: 90
import numpy as np


def one_vs_rest(x, y, queries, eta, n_iters):
    classes = np.unique(y)
    targets = y[:, None] == classes
    theta = np.zeros((x.shape[1], len(classes)))
    for _ in range(n_iters):
        theta -= eta * x.T @ (1 / (1 + np.exp(-x @ theta)) - targets)
    proba = np.squeeze(1 / (1 + np.exp(-queries @ theta)))
    return classes[proba.argmax(axis=-1)], proba

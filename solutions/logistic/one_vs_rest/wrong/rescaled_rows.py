# mistake: Your results have each row of proba rescaled to add up to 1; return each model's own probability.
# mistake.zh: 你的结果把 proba 的每一行归一化了；应当返回各个模型自己给出的概率。
# max-score: 35
import numpy as np


def one_vs_rest(x, y, queries, eta, n_iters):
    classes = np.unique(y)
    targets = y[:, None] == classes
    theta = np.zeros((x.shape[1], len(classes)))
    for _ in range(n_iters):
        theta -= eta * x.T @ (1 / (1 + np.exp(-x @ theta)) - targets)
    proba = 1 / (1 + np.exp(-queries @ theta))
    return classes[proba.argmax(axis=1)], proba / proba.sum(axis=1, keepdims=True)

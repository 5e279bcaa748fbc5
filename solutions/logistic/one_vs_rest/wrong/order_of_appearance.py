# mistake: Your results have the columns of proba in the order in which the classes first appear; sort them by label.
# mistake.zh: 你的 proba 各列是按类别首次出现的顺序排列的；应当按标签从小到大排列。
# max-score: 15
import numpy as np


def one_vs_rest(x, y, queries, eta, n_iters):
    classes = np.array(list(dict.fromkeys(y)))
    targets = y[:, None] == classes
    theta = np.zeros((x.shape[1], len(classes)))
    for _ in range(n_iters):
        theta -= eta * x.T @ (1 / (1 + np.exp(-x @ theta)) - targets)
    proba = 1 / (1 + np.exp(-queries @ theta))
    return classes[proba.argmax(axis=1)], proba

# mistake: Your results match overwriting y while training the first model, so that the other classes are lost; make new labels for each model.
# mistake.zh: 你的结果像是在训练第一个模型时改写了 y，导致其他类别丢失；应当为每个模型新建一份标签。
# max-score: 0
import numpy as np


def one_vs_rest(x, y, queries, eta, n_iters):
    classes = np.unique(y)
    targets = np.zeros((len(y), len(classes)))
    for column, label in enumerate(classes):
        y = np.where(y == label, 1, 0)
        targets[:, column] = y
    theta = np.zeros((x.shape[1], len(classes)))
    for _ in range(n_iters):
        theta -= eta * x.T @ (1 / (1 + np.exp(-x @ theta)) - targets)
    proba = 1 / (1 + np.exp(-queries @ theta))
    return classes[proba.argmax(axis=1)], proba

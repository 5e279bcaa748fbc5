# mistake: Your results take the first class whose probability reaches 0.5; take the class with the largest probability, however small.
# mistake.zh: 你的结果取的是第一个概率达到 0.5 的类别；应当取概率最大的类别，哪怕它不到 0.5。
# max-score: 60
import numpy as np


def one_vs_rest(x, y, queries, eta, n_iters):
    classes = np.unique(y)
    targets = y[:, None] == classes
    theta = np.zeros((x.shape[1], len(classes)))
    for _ in range(n_iters):
        theta -= eta * x.T @ (1 / (1 + np.exp(-x @ theta)) - targets)
    proba = 1 / (1 + np.exp(-queries @ theta))
    return classes[(proba >= 0.5).argmax(axis=1)], proba

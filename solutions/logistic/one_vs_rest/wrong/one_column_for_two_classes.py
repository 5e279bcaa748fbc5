# mistake: Your proba has a single column when there are two classes; it needs one for each class even then.
# mistake.zh: 只有两个类别时，你的 proba 只有一列；这时也应当每个类别各占一列。
# min-score: 50
# max-score: 90
import numpy as np


def one_vs_rest(x, y, queries, eta, n_iters):
    classes = np.unique(y)
    targets = y[:, None] == classes
    theta = np.zeros((x.shape[1], len(classes)))
    for _ in range(n_iters):
        theta -= eta * x.T @ (1 / (1 + np.exp(-x @ theta)) - targets)
    proba = 1 / (1 + np.exp(-queries @ theta))
    return classes[proba.argmax(axis=1)], proba[:, 1:] if len(classes) == 2 else proba

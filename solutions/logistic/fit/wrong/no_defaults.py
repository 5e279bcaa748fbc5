# mistake: Your fit cannot be called with x and y alone; keep the default values of eta and n_iters.
# mistake.zh: 只传入 x 和 y 时，你的 fit 无法调用；请保留 eta 和 n_iters 的默认值。
# min-score: 50
# max-score: 90
import numpy as np


def fit(x, y, eta, n_iters):
    theta = np.zeros(x.shape[1])
    for _ in range(n_iters):
        theta -= eta * x.T @ (1 / (1 + np.exp(-x @ theta)) - y)
    return theta

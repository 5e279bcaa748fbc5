# mistake: Your results match linear regression. Put the scores through the sigmoid before you subtract the labels.
# mistake.zh: 你的结果与线性回归一致。得分要先经过 sigmoid，再减去标签。
# max-score: 30
import numpy as np


def fit(x, y, eta=1e-3, n_iters=10000):
    theta = np.zeros(x.shape[1])
    for _ in range(n_iters):
        theta -= eta * x.T @ (x @ theta - y) / len(x)
    return theta

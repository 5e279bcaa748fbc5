# mistake: Your results match descent on the squared error. The gradient of the cross-entropy has no factor p(1 - p).
# mistake.zh: 你的结果像是在对平方误差做梯度下降。交叉熵的梯度里没有 p(1 - p) 这个因子。
# max-score: 50
import numpy as np


def fit(x, y, eta=1e-3, n_iters=10000):
    theta = np.zeros(x.shape[1])
    for _ in range(n_iters):
        p = 1 / (1 + np.exp(-x @ theta))
        theta -= eta * x.T @ ((p - y) * p * (1 - p))
    return theta

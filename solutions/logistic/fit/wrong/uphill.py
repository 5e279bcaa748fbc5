# mistake: Your results match steps that raise the loss. With the error written as p - y, subtract the gradient.
# mistake.zh: 你的结果像是在朝损失增大的方向走。误差写成 p - y 时，应当减去梯度。
# max-score: 10
import numpy as np


def fit(x, y, eta=1e-3, n_iters=10000):
    theta = np.zeros(x.shape[1])
    for _ in range(n_iters):
        theta += eta * x.T @ (1 / (1 + np.exp(-x @ theta)) - y)
    return theta

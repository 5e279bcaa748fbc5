# mistake: Your results match one step too few; take all n_iters steps.
# mistake.zh: 你的结果少走了一步；应当走满 n_iters 步。
# max-score: 80
import numpy as np


def fit(x, y, eta=1e-3, n_iters=10000):
    theta = np.zeros(x.shape[1])
    for _ in range(1, n_iters):
        theta -= eta * x.T @ (1 / (1 + np.exp(-x @ theta)) - y) / len(x)
    return theta

# mistake: Your results match stopping after about a thousand steps; take all n_iters steps, however many they are.
# mistake.zh: 你的结果像是走了一千步左右就停下了；无论 n_iters 多大，都要走完。
# min-score: 50
# max-score: 90
import numpy as np


def fit(x, y, eta=1e-3, n_iters=10000):
    t = np.zeros(x.shape[1])
    for _ in range(min(n_iters, 1000)):
        t -= eta * x.T @ (1 / (1 + np.exp(-x @ t)) - y)
    return t

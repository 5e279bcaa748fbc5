# mistake: Your results match dividing by a gradient length of 0; if G is 0, stop.
# mistake.zh: 你的结果像是除以了为 0 的梯度长度；G 等于 0 时应当停止。
# min-score: 50
# max-score: 90
import numpy as np


def linear_svm(x, y, C):
    w, b = np.zeros(x.shape[1]), 0.0
    for t in range(500):
        inside = y * (x @ w + b) < 1
        grad_w = w - C * (y[inside] @ x[inside])
        grad_b = -C * y[inside].sum()
        length = np.sqrt(grad_w @ grad_w + grad_b * grad_b)
        w -= 0.985**t * grad_w / length
        b -= 0.985**t * grad_b / length
    return w, b

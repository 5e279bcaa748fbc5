# mistake: Your results match stopping when the gradient for w is 0; the gradient for b must be 0 too.
# mistake.zh: 你的结果像是 w 的梯度为 0 就停止了；b 的梯度也必须为 0。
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
        if not grad_w.any():
            break
        w -= 0.985**t * grad_w / length
        b -= 0.985**t * grad_b / length
    return w, b

# mistake: Your results match the mean of the hinge losses; here C multiplies their sum.
# mistake.zh: 你的结果与对合页损失取平均一致；本关中 C 乘的是损失之和。
# max-score: 20
import numpy as np


def linear_svm(x, y, C):
    w, b = np.zeros(x.shape[1]), 0.0
    for t in range(500):
        inside = y * (x @ w + b) < 1
        grad_w = w - C / len(x) * (y[inside] @ x[inside])
        grad_b = -C / len(x) * y[inside].sum()
        length = np.sqrt(grad_w @ grad_w + grad_b * grad_b)
        if length:
            w -= 0.985 ** t * grad_w / length
            b -= 0.985 ** t * grad_b / length
    return w, b

# mistake: Your results match dropping repeated samples; each copy has a loss of its own.
# mistake.zh: 你的结果像是去掉了重复的样本；每个样本都要单独计算损失。
# min-score: 50
# max-score: 90
import numpy as np


def linear_svm(x, y, C):
    rows = np.unique(np.column_stack([x, y]), axis=0)
    x, y = rows[:, :-1], rows[:, -1]
    w, b = np.zeros(x.shape[1]), 0.0
    for t in range(500):
        inside = y * (x @ w + b) < 1
        grad_w = w - C * (y[inside] @ x[inside])
        grad_b = -C * y[inside].sum()
        length = np.sqrt(grad_w @ grad_w + grad_b * grad_b)
        if length == 0:
            break
        w -= 0.985**t * grad_w / length
        b -= 0.985**t * grad_b / length
    return w, b

# mistake: Your results match the squared hinge loss; here every sample with a margin below 1 pulls equally hard, however far below it is.
# mistake.zh: 你的结果与平方合页损失一致；本关中函数间隔小于 1 的样本，不论差多少，在梯度里的系数都一样。
# max-score: 20
import numpy as np


def linear_svm(x, y, C):
    w, b = np.zeros(x.shape[1]), 0.0
    for t in range(500):
        pull = 2 * y * np.maximum(0, 1 - y * (x @ w + b))
        grad_w = w - C * (pull @ x)
        grad_b = -C * pull.sum()
        length = np.sqrt(grad_w @ grad_w + grad_b * grad_b)
        if length:
            w -= 0.985 ** t * grad_w / length
            b -= 0.985 ** t * grad_b / length
    return w, b

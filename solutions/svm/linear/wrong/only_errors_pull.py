# mistake: Your results stay near zero, as when only misclassified samples count; every sample with a margin below 1 is in the gradient.
# mistake.zh: 你的结果停在零附近，像是只考虑了被分错的样本；函数间隔小于 1 的样本都要计入梯度。
# max-score: 10
import numpy as np


def linear_svm(x, y, C):
    w, b = np.zeros(x.shape[1]), 0.0
    for t in range(500):
        inside = y * (x @ w + b) <= 0
        grad_w = w - C * (y[inside] @ x[inside])
        grad_b = -C * y[inside].sum()
        length = np.sqrt(grad_w @ grad_w + grad_b * grad_b)
        if length:
            w -= 0.985 ** t * grad_w / length
            b -= 0.985 ** t * grad_b / length
    return w, b

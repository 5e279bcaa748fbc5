# mistake: Your results match a penalty on w that is twice too strong; the gradient of half its squared length is w, not 2w.
# mistake.zh: 你的结果像是正则项大了一倍；w 长度平方的一半，其梯度是 w，而不是 2w。
# max-score: 30
import numpy as np


def linear_svm(x, y, C):
    w, b = np.zeros(x.shape[1]), 0.0
    for t in range(500):
        inside = y * (x @ w + b) < 1
        grad_w = 2 * w - C * (y[inside] @ x[inside])
        grad_b = -C * y[inside].sum()
        length = np.sqrt(grad_w @ grad_w + grad_b * grad_b)
        if length:
            w -= 0.985 ** t * grad_w / length
            b -= 0.985 ** t * grad_b / length
    return w, b

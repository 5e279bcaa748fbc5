# mistake: Your results match a penalty on b as well as on w; the bias is not part of the squared length.
# mistake.zh: 你的结果像是把 b 也放进了正则项；正则项里只有 w，没有 b。
# max-score: 50
import numpy as np


def linear_svm(x, y, C):
    w, b = np.zeros(x.shape[1]), 0.0
    for t in range(500):
        inside = y * (x @ w + b) < 1
        grad_w = w - C * (y[inside] @ x[inside])
        grad_b = b - C * y[inside].sum()
        length = np.sqrt(grad_w @ grad_w + grad_b * grad_b)
        if length:
            w -= 0.985 ** t * grad_w / length
            b -= 0.985 ** t * grad_b / length
    return w, b

# mistake: Your results match always pairing a sample with the next one, which gets stuck; every pair must have its chance.
# mistake.zh: 你的结果像是总让样本与下一个样本配对，这样会卡住；每一对样本都应当有机会被选中。
# max-score: 90
import numpy as np


def smo(K, y, C):
    m = len(y)
    alpha = np.zeros(m)
    for _ in range(40):
        for i in range(m):
            j = (i + 1) % m
            errors = K @ (alpha * y) - y
            eta = K[i, i] + K[j, j] - 2 * K[i, j]
            if y[i] == y[j]:
                low, high = max(0, alpha[i] + alpha[j] - C), min(C, alpha[i] + alpha[j])
            else:
                low, high = max(0, alpha[j] - alpha[i]), min(C, C + alpha[j] - alpha[i])
            best = alpha[j] + y[j] * (errors[i] - errors[j]) / eta
            clipped = min(max(best, low), high)
            alpha[i] += y[i] * y[j] * (alpha[j] - clipped)
            alpha[j] = clipped
    return alpha

# mistake: Your results match stopping after one sweep; each step changes the other samples' errors, so sweep many times.
# mistake.zh: 你的结果像是只遍历了一轮就停下了；每一步都会改变其他样本的误差，需要反复遍历多轮。
# max-score: 30
import numpy as np


def smo(K, y, C):
    m = len(y)
    alpha = np.zeros(m)
    for _ in range(1):
        for i, j in enumerate(np.random.randint(m, size=m)):
            if i == j:
                continue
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

# mistake: Your results match alpha[i] never moving with its partner; keep the old alpha[j] until you have updated alpha[i].
# mistake.zh: 你的结果像是 alpha[i] 没有跟着 alpha[j] 一起变；更新 alpha[i] 时要用到 alpha[j] 的旧值，请先把它存下来。
# max-score: 20
import numpy as np


def smo(K, y, C):
    m = len(y)
    alpha = np.zeros(m)
    for _ in range(40):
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
            alpha[j] = clipped
            alpha[i] += y[i] * y[j] * (alpha[j] - clipped)
    return alpha

# mistake: Your multipliers stay at zero, as when the two cases for L and H are swapped; check which is for equal labels.
# mistake.zh: 你的乘子始终为零，像是把 L、H 的两种情形弄反了；请核对哪一种对应标签相同。
# max-score: 0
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
            if y[i] != y[j]:
                low, high = max(0, alpha[i] + alpha[j] - C), min(C, alpha[i] + alpha[j])
            else:
                low, high = max(0, alpha[j] - alpha[i]), min(C, C + alpha[j] - alpha[i])
            best = alpha[j] + y[j] * (errors[i] - errors[j]) / eta
            clipped = min(max(best, low), high)
            alpha[i] += y[i] * y[j] * (alpha[j] - clipped)
            alpha[j] = clipped
    return alpha

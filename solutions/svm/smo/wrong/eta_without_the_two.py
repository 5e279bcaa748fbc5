# mistake: Your results match steps that are too short, as when the factor 2 is missing from eta; eta is the squared distance between the two samples.
# mistake.zh: 你的结果像是步长太小，比如 eta 中漏掉了系数 2；eta 是两个样本之间距离的平方。
# min-score: 50
# max-score: 90
import numpy as np


def smo(K, y, C):
    m = len(y)
    alpha = np.zeros(m)
    for _ in range(40):
        for i, j in enumerate(np.random.randint(m, size=m)):
            if i == j:
                continue
            errors = K @ (alpha * y) - y
            eta = K[i, i] + K[j, j] - K[i, j]
            if y[i] == y[j]:
                low, high = max(0, alpha[i] + alpha[j] - C), min(C, alpha[i] + alpha[j])
            else:
                low, high = max(0, alpha[j] - alpha[i]), min(C, C + alpha[j] - alpha[i])
            best = alpha[j] + y[j] * (errors[i] - errors[j]) / eta
            clipped = min(max(best, low), high)
            alpha[i] += y[i] * y[j] * (alpha[j] - clipped)
            alpha[j] = clipped
    return alpha

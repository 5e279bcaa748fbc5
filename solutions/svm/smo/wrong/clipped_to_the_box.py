# mistake: Your results match clipping alpha[j] to 0 and C; clip it to L and H, so that alpha[i] stays in range too.
# mistake.zh: 你的结果像是把 alpha[j] 截断到了 0 和 C 之间；应当截断到 L 和 H 之间，这样 alpha[i] 才不会越界。
# max-score: 60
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
            best = alpha[j] + y[j] * (errors[i] - errors[j]) / eta
            clipped = min(max(best, 0), C)
            alpha[i] += y[i] * y[j] * (alpha[j] - clipped)
            alpha[j] = clipped
    return alpha

# Computes the errors once for each sweep, so later steps of the sweep use stale ones.
import numpy as np
def smo(K, y, C):
    m = len(y)
    alpha = np.zeros(m)
    for _ in range(200):
        E = K.dot(alpha * y) - y
        for i in range(m):
            j = (i + np.random.randint(1, m)) % m
            if y[i] != y[j]:
                L, H = max(0, alpha[j] - alpha[i]), min(C, C + alpha[j] - alpha[i])
            else:
                L, H = max(0, alpha[i] + alpha[j] - C), min(C, alpha[i] + alpha[j])
            a = alpha[j] + y[j] * (E[i] - E[j]) / (K[i, i] + K[j, j] - 2 * K[i, j])
            a = min(max(a, L), H)
            alpha[i] += y[i] * y[j] * (alpha[j] - a)
            alpha[j] = a
    return alpha

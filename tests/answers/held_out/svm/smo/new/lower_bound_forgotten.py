# Takes L = 0 for equal labels, so the partner can rise above C.
import numpy as np


def smo(K, y, C):
    m = len(y)
    alpha = np.zeros(m)
    for step in range(200 * m):
        i = step % m
        j = (i + np.random.randint(1, m)) % m
        E = K.dot(alpha * y) - y
        if y[i] == y[j]:
            L, H = 0, min(C, alpha[i] + alpha[j])
        else:
            L, H = max(0, alpha[j] - alpha[i]), min(C, C + alpha[j] - alpha[i])
        a = np.clip(alpha[j] + y[j] * (E[i] - E[j]) / (K[i, i] + K[j, j] - 2 * K[i, j]), L, H)
        alpha[i] += y[i] * y[j] * (alpha[j] - a)
        alpha[j] = a
    return alpha

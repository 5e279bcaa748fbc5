import numpy as np
import random
def smo(K, y, C):
    n = len(y)
    a = np.zeros(n)
    for step in range(200 * n):
        i = step % n
        j = (i + random.randint(1, n - 1)) % n
        diff = np.dot(a * y, K[i] - K[j]) - y[i] + y[j]
        old = a[j]
        a[j] = np.clip(old + y[j] * diff / (K[i, i] + K[j, j] - 2 * K[i, j]), 0, C)
        a[i] += y[i] * y[j] * (old - a[j])
    return a

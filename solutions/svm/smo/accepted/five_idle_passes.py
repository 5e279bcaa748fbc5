import numpy as np
import random


def smo(K, y, C, max_passes=5):
    m = len(y)
    a = np.zeros(m)
    b = 0
    it = 0
    while it < max_passes:
        ch = 0
        for i in range(m):
            Ei = (a * y) @ K[i] + b - y[i]
            if (y[i] * Ei < -0.001 and a[i] < C) or (y[i] * Ei > 0.001 and a[i] > 0):
                j = i
                while j == i:
                    j = int(random.uniform(0, m))
                Ej = (a * y) @ K[j] + b - y[j]
                ai, aj = a[i], a[j]
                L, H = (
                    (max(0, aj - ai), min(C, C + aj - ai))
                    if y[i] != y[j]
                    else (max(0, ai + aj - C), min(C, ai + aj))
                )
                eta = 2 * K[i, j] - K[i, i] - K[j, j]
                if L == H or eta >= 0:
                    continue
                a[j] = min(H, max(L, aj - y[j] * (Ei - Ej) / eta))
                if abs(a[j] - aj) < 1e-5:
                    continue
                a[i] += y[i] * y[j] * (aj - a[j])
                b1 = b - Ei - y[i] * (a[i] - ai) * K[i, i] - y[j] * (a[j] - aj) * K[i, j]
                b2 = b - Ej - y[i] * (a[i] - ai) * K[i, j] - y[j] * (a[j] - aj) * K[j, j]
                b = b1 if 0 < a[i] < C else b2 if 0 < a[j] < C else (b1 + b2) / 2
                ch += 1
        it = 0 if ch else it + 1
    return a

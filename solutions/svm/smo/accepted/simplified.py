import random


def smo(K, y, C, tol=1e-3, max_passes=40):
    K, y, m = K.tolist(), y.tolist(), len(y)
    a, b, passes = [0] * m, 0, 0

    def error(i):
        return sum(a[k] * y[k] * K[k][i] for k in range(m)) + b - y[i]

    while passes < max_passes:
        passes += 1
        for i in range(m):
            Ei = error(i)
            if not (y[i] * Ei < -tol and a[i] < C or y[i] * Ei > tol and a[i] > 0):
                continue
            j = random.choice([k for k in range(m) if k != i])
            Ej, ai, aj = error(j), a[i], a[j]
            if y[i] != y[j]:
                L, H = max(0, aj - ai), min(C, C + aj - ai)
            else:
                L, H = max(0, ai + aj - C), min(C, ai + aj)
            new = min(H, max(L, aj - y[j] * (Ei - Ej) / (2 * K[i][j] - K[i][i] - K[j][j])))
            if abs(new - aj) < 1e-5:
                continue
            a[i], a[j] = ai + y[i] * y[j] * (aj - new), new
            b1 = b - Ei - y[i] * (a[i] - ai) * K[i][i] - y[j] * (new - aj) * K[i][j]
            b2 = b - Ej - y[i] * (a[i] - ai) * K[i][j] - y[j] * (new - aj) * K[j][j]
            b = b1 if 0 < a[i] < C else b2 if 0 < a[j] < C else (b1 + b2) / 2
            passes = 0
    return a

import random
from operator import mul


def linear_svm(x, y, C, tol=1e-3, max_passes=5):
    """The textbook's simplified SMO: a random partner, until five passes change nothing."""
    K, labels, m = (x @ x.T).tolist(), y.tolist(), len(y)
    a, b, passes = [0.0] * m, 0.0, 0

    def error(i):
        return sum(map(mul, map(mul, a, labels), K[i])) + b - labels[i]

    while passes < max_passes:
        passes += 1
        for i, yi in enumerate(labels):
            Ei = error(i)
            if not (yi * Ei < -tol and a[i] < C or yi * Ei > tol and a[i] > 0):
                continue
            j = (i + random.randrange(1, m)) % m
            Ej, yj, ai, aj = error(j), labels[j], a[i], a[j]
            if yi != yj:
                L, H = max(0, aj - ai), min(C, C + aj - ai)
            else:
                L, H = max(0, ai + aj - C), min(C, ai + aj)
            eta = 2 * K[i][j] - K[i][i] - K[j][j]
            if L == H or eta >= 0:
                continue
            a[j] = min(H, max(L, aj - yj * (Ei - Ej) / eta))
            if abs(a[j] - aj) < 1e-5:
                continue
            a[i] += yi * yj * (aj - a[j])
            b1 = b - Ei - yi * (a[i] - ai) * K[i][i] - yj * (a[j] - aj) * K[i][j]
            b2 = b - Ej - yi * (a[i] - ai) * K[i][j] - yj * (a[j] - aj) * K[j][j]
            b = b1 if 0 < a[i] < C else b2 if 0 < a[j] < C else (b1 + b2) / 2
            passes = 0
    return (y * a) @ x, b

import random


def smo(K, y, C):
    m = len(y)
    a = [0.0] * m

    def error(i):
        return sum(a[k] * y[k] * K[i][k] for k in range(m)) - y[i]

    for _ in range(200):
        for i in range(m):
            j = random.choice([k for k in range(m) if k != i])
            if y[i] * y[j] > 0:
                L, H = max(0, a[j] - a[i]), min(C, C + a[j] - a[i])
            else:
                L, H = max(0, a[i] + a[j] - C), min(C, a[i] + a[j])
            new = a[j] + y[j] * (error(i) - error(j)) / (K[i][i] + K[j][j] - 2 * K[i][j])
            if new > H:
                new = H
            elif new < L:
                new = L
            a[i], a[j] = a[i] + y[i] * y[j] * (a[j] - new), new
    return a

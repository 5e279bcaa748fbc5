import random
def calcEk(K, y, alphas, k):
    return sum(alphas[t] * y[t] * K[k][t] for t in range(len(y))) - y[k]
def smo(K, y, C):
    m = len(y)
    alphas = [0.0] * m
    for it in range(200):
        alphasOld = alphas
        for i in range(m):
            j = random.choice([t for t in range(m) if t != i])
            Ei, Ej = calcEk(K, y, alphas, i), calcEk(K, y, alphas, j)
            if y[i] * y[j] < 0:
                L, H = max(0, alphas[j] - alphas[i]), min(C, C + alphas[j] - alphas[i])
            else:
                L, H = max(0, alphas[j] + alphas[i] - C), min(C, alphas[j] + alphas[i])
            alphas[j] -= y[j] * (Ei - Ej) / (2.0 * K[i][j] - K[i][i] - K[j][j])
            alphas[j] = max(L, min(H, alphas[j]))
            alphas[i] += y[j] * y[i] * (alphasOld[j] - alphas[j])
    return alphas

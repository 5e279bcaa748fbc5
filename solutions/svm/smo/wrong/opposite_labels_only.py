# mistake: Your results match pairing only samples of different classes, which can get stuck; two samples of one class must have their chance too.
# mistake.zh: 你的结果像是只让不同类别的样本配对，这样可能会卡住；同类的两个样本也应当有机会配对。
# min-score: 50
# max-score: 90
import random


def smo(K, y, C):
    K = K.tolist()
    y = y.tolist()
    m = len(y)
    al = [0] * m
    for _ in range(200):
        for i in range(m):
            j = random.choice([k for k in range(m) if y[k] != y[i]])
            Ei = sum(al[k] * y[k] * K[i][k] for k in range(m)) - y[i]
            Ej = sum(al[k] * y[k] * K[j][k] for k in range(m)) - y[j]
            if y[i] != y[j]:
                L = max(0, al[j] - al[i])
                H = min(C, C + al[j] - al[i])
            else:
                L = max(0, al[i] + al[j] - C)
                H = min(C, al[i] + al[j])
            a = al[j] + y[j] * (Ei - Ej) / (K[i][i] + K[j][j] - 2 * K[i][j])
            a = min(H, max(L, a))
            al[i] += y[i] * y[j] * (al[j] - a)
            al[j] = a
    return al

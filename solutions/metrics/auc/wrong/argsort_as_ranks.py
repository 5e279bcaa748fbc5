# mistake: Your results use argsort as the ranks. It tells which sample stands in each place, not in which place each sample stands.
# mistake.zh: 你的结果把 argsort 的返回值当成了秩。它给出的是每个名次上是哪个样本，而不是每个样本排第几。
# max-score: 30
import numpy as np


def calAUC(prob, labels):
    m, n = labels.sum(), (1 - labels).sum()
    return ((np.argsort(prob) + 1) @ labels - m * (m + 1) / 2) / (m * n)

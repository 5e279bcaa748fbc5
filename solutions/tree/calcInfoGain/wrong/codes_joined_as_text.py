# mistake: Your results match joining a value and a label into one string, which confuses (1, 11) with (11, 1); count pairs instead.
# mistake.zh: 你的结果与把特征值和标签拼成一个字符串一致，这样 (1, 11) 和 (11, 1) 就分不清了；请按二元组计数。
# min-score: 50
# max-score: 90
import numpy as np


def calcInfoGain(feature, label, index):
    def ent(x):
        p = np.unique(x, return_counts=True)[1] / len(x)
        return -(p * np.log2(p)).sum()
    c = feature[:, index]
    gain = ent(label) + ent(c) - ent(np.array([str(a) + str(b) for a, b in zip(c, label)]))
    return gain

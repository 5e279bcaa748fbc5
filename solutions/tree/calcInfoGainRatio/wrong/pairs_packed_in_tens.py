# mistake: Your results match coding a pair as 10 * value + label, which confuses (1, 11) with (2, 1); count pairs instead.
# mistake.zh: 你的结果与用 10 * 特征值 + 标签来编码一致，这样 (1, 11) 和 (2, 1) 就分不清了；请按二元组计数。
# min-score: 50
# max-score: 90
import numpy as np


def calcInfoGainRatio(feature, label, index):
    h=lambda x:(lambda p:-(p*np.log2(p)).sum())(np.unique(x,return_counts=True)[1]/len(x))
    f=feature[:,index]
    ratio=(h(f)+h(label)-h(f*10+label))/h(f)
    return ratio

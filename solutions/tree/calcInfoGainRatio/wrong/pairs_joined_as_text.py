# mistake: Your results match joining a value and a label into one string, which confuses (1, 11) with (11, 1); count pairs instead.
# mistake.zh: 你的结果与把特征值和标签拼成一个字符串一致，这样 (1, 11) 和 (11, 1) 就分不清了；请按二元组计数。
# min-score: 50
# max-score: 90
import numpy as np


def calcInfoGainRatio(feature, label, index):
    h=lambda x:(lambda p:-(p*np.log2(p)).sum())(np.unique(x,return_counts=True)[1]/len(x))
    f=feature[:,index]
    ratio=(h(f)+h(label)-h([str(a)+str(b) for a,b in zip(f,label)]))/h(f)
    return ratio

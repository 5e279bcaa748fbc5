# mistake: Your results match trying only small values of the column; a value may be far above the number of rows, so loop over the values that occur.
# mistake.zh: 你的结果像是只尝试了该列较小的取值；取值可能远大于行数，应当遍历实际出现的取值。
# min-score: 50
# max-score: 90
import numpy as np


def calcInfoGain(feature, label, index):
    from math import log
    def ent(l):
        l=list(l); e=0
        for c in set(l):
            p=l.count(c)/len(l)
            e-=p*log(p,2)
        return e
    f=np.array(feature)[:,index]
    gain=ent(label)
    for v in range(len(f)+5):
        sub=[label[i] for i in range(len(f)) if f[i]==v]
        gain-=len(sub)/len(f)*ent(sub)
    return gain

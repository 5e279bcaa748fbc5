# fault: `iv=-w*math.log2(w)` overwrites instead of accumulating, so only the last branch counts
import numpy as np
import math
def ent(y):
    return -sum(np.mean(y==c)*math.log2(np.mean(y==c)) for c in set(y))
def calcInfoGainRatio(feature, label, index):
    #*********Begin*********#
    f=feature[:,index]
    g=ent(label)
    iv=0
    for v in np.unique(f):
        w=np.mean(f==v)
        g-=w*ent(label[f==v])
        iv=-w*math.log2(w)
    ratio=g/iv
    #*********End*********#
    return ratio

# fault: `col = feature[index]` takes a row instead of the column
import numpy as np
def calcInfoGain(feature, label, index):
    #*********Begin*********#
    def ent(a):
        p = np.unique(a, return_counts=True)[1] / len(a)
        return -sum(p * np.log2(p))
    col = feature[index]
    dic = {}
    for v, l in zip(col, label):
        dic.setdefault(v, []).append(l)
    gain = ent(label) - sum(len(s) / len(label) * ent(s) for s in dic.values())
    #*********End*********#
    return gain

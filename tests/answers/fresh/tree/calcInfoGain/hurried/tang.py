# fault: branch class shares are divided by the full size, `p=list(l).count(c)/len(label)`, instead of len(l)
import numpy as np
def calcInfoGain(feature, label, index):
    #*********Begin*********#
    # 计算熵
    def shang(l):
        r=0
        for c in set(l):
            p=list(l).count(c)/len(label)
            r-=p*np.log2(p)
        return r
    hda=0
    for v in set(feature[:,index]):
        sub=[label[i] for i in range(len(label)) if feature[i][index]==v]
        hda+=len(sub)/len(label)*shang(sub)
    gain=shang(label)-hda
    #*********End*********#
    return gain

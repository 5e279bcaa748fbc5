# fault: splits only on the values 0 and 1 (`for v in [0,1]`), and the entropy only knows labels 0/1 (`p=np.sum(y)/len(y)`)
import numpy as np
def H(y):
    if len(y)==0: return 0
    p=np.sum(y)/len(y)
    if p==0 or p==1: return 0
    return -p*np.log2(p)-(1-p)*np.log2(1-p)
def calcInfoGain(feature, label, index):
    gain=H(label)
    for v in [0,1]:
        y=label[feature[:,index]==v]
        gain-=len(y)/len(label)*H(y)
    return gain

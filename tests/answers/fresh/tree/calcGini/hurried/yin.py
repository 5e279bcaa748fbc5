# fault: `g=1` is set outside the loop over values, so each branch's impurity carries on from the previous one
import numpy as np
def calcGini(feature, label, index):
    fenzu={}
    for i in range(len(feature)):
        v=feature[i][index]
        if v not in fenzu:
            fenzu[v]=[]
        fenzu[v].append(label[i])
    gini=0
    g=1
    for v in fenzu:
        l=fenzu[v]
        for c in set(l):
            g=g-pow(l.count(c)/len(l),2)
        gini+=g*len(l)/len(label)
    return gini

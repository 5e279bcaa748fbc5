# fault: `labelCounts[cur] += 1` is indented inside the `if`, so every class is counted once
from math import log
def jisuanEnt(dataset):
    #*********Begin*********#
    num = len(dataset)
    labelCounts = {}
    for featVec in dataset:
        cur = featVec[-1]
        if cur not in labelCounts.keys():
            labelCounts[cur] = 0
            labelCounts[cur] += 1
    Ent = 0.0
    for key in labelCounts:
        prob = float(labelCounts[key])/num
        Ent -= prob*log(prob,2)
    #*********End*********#
    return Ent

# fault: treats the labels as two classes, the first row's label against all others (`p2=1-p1`), and takes `log(p2,2)` of 0 for a single class
from math import log
def jisuanEnt(dataset):
    a=0
    for h in dataset:
        if h[-1]==dataset[0][-1]:
            a=a+1
    p1=a/len(dataset)
    p2=1-p1
    Ent=-(p1*log(p1,2)+p2*log(p2,2))
    return Ent

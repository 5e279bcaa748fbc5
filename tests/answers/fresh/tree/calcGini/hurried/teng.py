# fault: returns the impurity removed, `gini=G(label)-s`, instead of the weighted impurity that remains
import numpy as np
def calcGini(feature, label, index):
    #*********Begin*********#
    def G(y):
        r=1
        for c in set(y):
            r-=(np.sum(y==c)/len(y))**2
        return r
    s=0
    for v in set(feature[:,index]):
        sub_label=label[feature[:,index]==v]
        s+=len(sub_label)/len(label)*G(sub_label)
    gini=G(label)-s
    #*********End*********#
    return gini

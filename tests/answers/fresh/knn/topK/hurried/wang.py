# fault: sample i is skipped with `continue`, which shifts later positions in juli, but `y[t]` indexes the full label array
import numpy as np
def topK(i, k, x, y):
    #*********Begin*********#
    juli=[]
    for j in range(len(x)):
        if j==i:
            continue
        juli.append(np.sqrt(sum((x[j]-x[i])**2)))
    xb=np.argsort(juli)
    topK=[y[t] for t in xb[:k]]
    #*********End*********#
    return topK

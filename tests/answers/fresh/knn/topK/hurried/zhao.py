# fault: `for i in range(x.shape[0])` overwrites the parameter i, so `d[i] = 9999` masks the last row rather than the query; 9999 is also smaller than some distances
import numpy as np
def topK(i, k, x, y):
    a = x[i]
    d = []
    for i in range(x.shape[0]):
        d.append(np.linalg.norm(a - x[i]))
    d[i] = 9999
    topK = []
    for _ in range(k):
        m = d.index(min(d))
        topK.append(y[m])
        d[m] = 9999
    return topK

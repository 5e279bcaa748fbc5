# fault: It keeps the sample itself with `range(k)`, and appends the row number `sortedDistIndicies[n]` instead of its label.
from numpy import *

def topK(i, k, x, y):
    dataSetSize = x.shape[0]
    diffMat = tile(x[i], (dataSetSize,1)) - x
    sqDiffMat = diffMat**2
    distances = sqDiffMat.sum(axis=1)**0.5
    sortedDistIndicies = distances.argsort()
    res = []
    for n in range(k):
        res.append(sortedDistIndicies[n])
    return res

# fault: It assumes two features, moving each centre with only `centroids[j][0] = sx/len(cu[j])` and `centroids[j][1] = sy/len(cu[j])`.
import numpy as np
import random

def kMeans(dataSet, k, maxIter=20):
    init = dataSet[random.sample(range(len(dataSet)), k)]
    centroids = init.copy()
    for _ in range(maxIter):
        cu = {j: [] for j in range(k)}
        ass = []
        for p in dataSet:
            ds = [np.linalg.norm(p-c) for c in centroids]
            b = ds.index(min(ds))
            cu[b].append(p)
            ass.append([b, min(ds)])
        for j in cu:
            if cu[j]:
                sx = sum(p[0] for p in cu[j])
                sy = sum(p[1] for p in cu[j])
                centroids[j][0] = sx/len(cu[j])
                centroids[j][1] = sy/len(cu[j])
    return centroids, np.array(ass), init

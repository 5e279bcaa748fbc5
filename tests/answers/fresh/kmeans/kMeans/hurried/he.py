# fault: `cu=[[] for _ in range(k)]` is made once before the rounds and never emptied, so means include earlier rounds' members
import numpy as np
import random
def kMeans(dataSet, k, maxIter=20):
    zx=random.sample(dataSet.tolist(),k)
    init_centroids=np.array(zx)
    cu=[[] for _ in range(k)]
    for it in range(maxIter):
        jg=[]
        for p in dataSet:
            d=[np.linalg.norm(p-c) for c in zx]
            t=d.index(min(d))
            cu[t].append(p)
            jg.append([t,min(d)])
        #更新中心
        for j in range(k):
            if len(cu[j])>0:
                zx[j]=sum(cu[j])/len(cu[j])
    return np.array(zx),np.array(jg),init_centroids

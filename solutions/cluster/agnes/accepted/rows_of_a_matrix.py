import numpy as np
def AGNES(feature, k):
    #********* Begin *********#
    def calc_max_dist(cluster1, cluster2):
        m = 0
        for i in cluster1:
            for j in cluster2:
                m = max(m,np.sqrt(np.sum((np.array(i)-np.array(j))**2)))
        return m
    C = []
    for d in np.mat(feature):
        C.append([d])
    while len(C) > k:
        best = float('inf')
        for i in range(len(C)):
            for j in range(len(C)):
                if i != j and calc_max_dist(C[i],C[j]) < best:
                    best = calc_max_dist(C[i],C[j])
                    x,y = i,j
        C[x].extend(C[y])
        del C[y]
    return C
    #********* End *********#

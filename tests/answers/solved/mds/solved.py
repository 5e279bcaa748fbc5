# -*- coding: utf-8 -*-
import numpy as np

def mds(data,d):
    #********* Begin *********#
    m,n = data.shape
    dist = np.zeros((m,m)); disti = np.zeros(m); distj = np.zeros(m)
    B = np.zeros((m,m))
    for i in range(m):
        dist[i] = np.sum(np.square(data[i]-data),axis=1).reshape(1,m)
    for i in range(m):
        disti[i] = np.mean(dist[i,:])
        distj[i] = np.mean(dist[:,i])
    distij = np.mean(dist)
    for i in range(m):
        for j in range(m):
            B[i,j] = -0.5*(dist[i,j] - disti[i] - distj[j] + distij)
    lamda,V = np.linalg.eigh(B)
    index = np.argsort(-lamda)[:d]
    Z = V[:,index].dot(np.sqrt(np.diag(-np.sort(-lamda)[:d])))
    #********* End *********#
    return Z

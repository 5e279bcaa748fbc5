# fault: projects uncentred data, `np.dot(data,w)`; `v[:,-k:]` leaves the columns smallest variance first
import numpy as np
def covariance(data):
    #*********Begin*********#
    data=data-data.mean(0)
    cov=np.dot(data.T,data)/(len(data)-1)
    #*********End*********#
    return cov
def pca(data, k):
    #*********Begin*********#
    a,v=np.linalg.eigh(covariance(data))
    w=v[:,-k:]  #取最大的k个
    reduced=np.dot(data,w)
    print(reduced.shape)
    #*********End*********#
    return reduced

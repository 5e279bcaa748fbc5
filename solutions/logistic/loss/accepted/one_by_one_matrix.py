import numpy as np


def loss(y,p):
    return -(np.mat(y)*np.log(np.mat(p).T+1e-5)+np.mat(1-y)*np.log(1-np.mat(p).T+1e-5))/len(y)

from numpy import *


def sigmoid(t): return 1.0/(1+exp(-t))


def fit(x,y,eta=1e-3,n_iters=10000):
    X=mat(x); Y=mat(y).transpose(); m,n=shape(X); w=ones((n,1))
    for k in range(n_iters):
        w=w+eta*X.transpose()*(Y-sigmoid(X*w))
    return w

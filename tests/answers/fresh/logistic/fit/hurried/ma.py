# fault: the gradient is linear regression's, `x.T.dot(x.dot(theta)-y)`, with no sigmoid
import numpy as np
def sigmoid(t):
    #*********Begin*********#
    return 1/(1+np.exp(-t))
    #*********End*********#
def fit(x, y, eta=1e-3, n_iters=10000):
    #*********Begin*********#
    theta=np.zeros(x.shape[1])
    i_iter=0
    while i_iter<n_iters:
        tidu=x.T.dot(x.dot(theta)-y)/len(y)
        theta=theta-eta*tidu
        i_iter+=1
    #*********End*********#
    return theta

# fault: theta is (n,1) and y is (m,), so `error = y - h` broadcasts to (m,m) and theta becomes (n,m)
import numpy as np
def sigmoid(t):
    return 1.0/(1+np.exp(-t))
def fit(x, y, eta=1e-3, n_iters=10000):
    #*********Begin*********#
    m,n = np.shape(x)
    theta = np.ones((n,1))
    for k in range(n_iters):
        h = sigmoid(np.dot(x,theta))
        error = y - h
        theta = theta + eta * np.dot(x.transpose(),error)
    #*********End*********#
    return theta

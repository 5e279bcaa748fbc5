# fault: With `error = labelMat - h`, the update `weights - eta * dataMatrix.transpose() * error` has the wrong sign.
import numpy as np

def sigmoid(inX):
    return 1.0/(1+np.exp(-inX))

def fit(x, y, eta=1e-3, n_iters=10000):
    dataMatrix = np.asmatrix(x)
    labelMat = np.asmatrix(y).transpose()
    m, n = np.shape(dataMatrix)
    weights = np.zeros((n, 1))
    for k in range(n_iters):
        h = sigmoid(dataMatrix*weights)
        error = labelMat - h
        weights = weights - eta * dataMatrix.transpose() * error
    return weights

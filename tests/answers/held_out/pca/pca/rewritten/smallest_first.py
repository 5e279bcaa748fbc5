import numpy as np


def pca(data, k):
    X = data - np.average(data, axis=0)
    eigVals, eigVects = np.linalg.eig(X.T.dot(X) / (len(X) - 1))
    pairs = [(abs(eigVals[i]), eigVects[:, i]) for i in range(len(eigVals))]
    pairs.sort(key=lambda pair: pair[0])
    W = np.array([vector for _, vector in pairs[:k]])
    return X.dot(W.T)

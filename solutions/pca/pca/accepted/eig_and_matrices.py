import numpy as np


def pca(dataMat, topNfeat):
    dataMat -= np.mean(dataMat, axis=0)
    values, vectors = np.linalg.eig(np.asmatrix(np.cov(dataMat, rowvar=0, bias=True)))
    pairs = sorted(((abs(values[i]), vectors[:, i]) for i in range(len(values))), reverse=True)
    return np.asmatrix(dataMat) * np.hstack([vector for _, vector in pairs[:topNfeat]]).astype(complex)

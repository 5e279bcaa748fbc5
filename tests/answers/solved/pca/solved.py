from numpy import *

def pca(dataMat, topNfeat=9999999):
    meanRemoved = dataMat - mean(dataMat, axis=0)
    eigVals, eigVects = linalg.eig(mat(cov(meanRemoved, rowvar=0)))
    eigValInd = argsort(eigVals)[:-(topNfeat+1):-1]
    return meanRemoved * eigVects[:, eigValInd]

data = array([[-1, -1], [-2, -1], [-3, -2], [1, 1], [2, 1], [3, 2]])
print(pca(data, 1))

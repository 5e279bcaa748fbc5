# fault: The slice `eigValInd[:-k:-1]` keeps only k-1 components; it should end at -(k+1).
from numpy import *

def pca(data, k):
    meanVals = mean(data, axis=0)
    meanRemoved = data - meanVals  # 去均值
    covMat = cov(meanRemoved, rowvar=0)
    eigVals, eigVects = linalg.eig(asmatrix(covMat))
    eigValInd = argsort(eigVals)
    eigValInd = eigValInd[:-k:-1]
    redEigVects = eigVects[:, eigValInd]
    lowDDataMat = meanRemoved * redEigVects
    return lowDDataMat

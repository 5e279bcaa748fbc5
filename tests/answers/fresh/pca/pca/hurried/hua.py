# fault: returns the reconstruction `lowDDataMat @ redEigVects.T + meanVals`, shape (m, n), instead of the projected coordinates
import numpy as np
def pca(data, k):
    meanVals = np.mean(data, axis=0)
    meanRemoved = data - meanVals
    covMat = np.cov(meanRemoved, rowvar=0)
    eigVals,eigVects = np.linalg.eig(covMat)
    eigValInd = np.argsort(eigVals)
    eigValInd = eigValInd[:-(k+1):-1]
    redEigVects = eigVects[:,eigValInd]
    lowDDataMat = meanRemoved @ redEigVects
    reduced = lowDDataMat @ redEigVects.T + meanVals
    return reduced

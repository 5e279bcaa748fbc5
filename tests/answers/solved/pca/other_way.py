import numpy as np
def pca(dataMat, topNfeat=9999999):
    centred = dataMat - np.mean(dataMat, axis=0)
    return centred @ np.linalg.svd(centred)[2][:topNfeat].T

# fault: `index = int(np.random.uniform(0,m))` draws with replacement, so rows repeat
import numpy as np
def randCent(dataSet, k):
    m,n = dataSet.shape
    centroids = np.zeros((k,n))
    for i in range(k):
        index = int(np.random.uniform(0,m))
        centroids[i,:] = dataSet[index,:]
    return centroids

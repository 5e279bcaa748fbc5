# fault: the wheel uses only the newest centre, `np.array([centroids[-1]])`; `if s>=r` includes an interval's right end
import numpy as np
def next_centre_probabilities(dataSet, centroids):
    D=np.array([min(np.sum((x-c)**2) for c in centroids) for x in dataSet])
    return D/D.sum()
def roulette(probabilities, r):
    s=0
    for index in range(len(probabilities)):
        s+=probabilities[index]
        if s>=r:
            break
    return index
def kmeans_pp(dataSet, first, spins):
    centroids=[dataSet[first]]
    for r in spins:
        p=next_centre_probabilities(dataSet,np.array([centroids[-1]]))
        centroids.append(dataSet[roulette(p,r)])
    return centroids

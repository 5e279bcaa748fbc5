import numpy as np


def distEclud(vecA, vecB):
    return np.sqrt(np.sum(np.power(vecA - vecB, 2)))


def randCent(dataSet, k):
    m, _ = dataSet.shape
    return dataSet.take(np.random.choice(m, k, replace=False), axis=0)


def kMeans(dataSet, k, maxIter=20):
    centroids = randCent(dataSet, k)
    first = centroids.copy()
    m = dataSet.shape[0]
    record = np.mat(np.zeros((m, 2)))
    changed, rounds = True, 0
    while changed and rounds < maxIter:
        rounds += 1
        changed = False
        for i in range(m):
            best, least = 0, np.inf
            for j in range(k):
                gap = distEclud(dataSet[i, :], centroids[j, :])
                if gap < least:
                    best, least = j, gap
            if record[i, 0] != best:
                changed = True
            record[i, :] = best, least ** 2
        for j in range(k):
            members = dataSet[np.nonzero(record[:, 0].A == j)[0]]
            if members.shape[0] > 0:
                centroids[j, :] = np.mean(members, axis=0)
    return centroids, record, first

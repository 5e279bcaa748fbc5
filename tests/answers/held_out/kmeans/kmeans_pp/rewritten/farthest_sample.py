def next_centre_probabilities(dataSet, centroids):
    d2 = [min(sum((x - c) ** 2) for c in centroids) for x in dataSet]
    total = sum(d2)
    return [d / total for d in d2]


def roulette(probabilities, r):
    end = 0
    for index, p in enumerate(probabilities):
        end += p
        if r < end:
            break
    return index


def kmeans_pp(dataSet, first, spins):
    centroids = [dataSet[first]]
    while len(centroids) <= len(spins):
        p = next_centre_probabilities(dataSet, centroids)
        centroids.append(dataSet[p.index(max(p))])
    return centroids

from scipy.cluster.hierarchy import fcluster, linkage
def AGNES(feature, k):
    labels = fcluster(linkage(feature, "complete"), k, "maxclust")
    return [feature[labels == n] for n in range(k, 0, -1)]
